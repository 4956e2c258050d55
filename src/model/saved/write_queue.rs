//! Reads and writes a store that other tabs share, and that may be full.

use std::collections::{BTreeMap, BTreeSet};

use super::Action;
use super::entry::{Entry, LineError, PREFIX};

const SET_ASIDE_PREFIX: &str = "tricky-tic-tac-toe.unreadable.";

/// What `localStorage` offers.
pub trait Store {
    fn keys(&self) -> Result<Vec<String>, StorageProblem>;
    fn get(&self, key: &str) -> Option<String>;
    /// With no text, it removes the key.
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), StorageProblem>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageProblem {
    Blocked,
    Full,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Put(Entry),
    Remove(String),
    /// Keeps text that could not be read, where nothing will write over it.
    SetAside(String),
}

pub struct WriteQueue<S> {
    store: S,
    /// What each key should hold. Whatever the store refuses waits here for the next try.
    unsaved: BTreeMap<String, Option<Entry>>,
    to_set_aside: Vec<String>,
    /// The keys that the store had when this tab last looked.
    seen: BTreeSet<String>,
}

impl<S: Store> WriteQueue<S> {
    pub fn new(store: S) -> Self {
        Self { store, unsaved: BTreeMap::new(), to_set_aside: Vec::new(), seen: BTreeSet::new() }
    }

    pub fn read_all(&mut self) -> Action {
        match self.store.keys() {
            Ok(keys) => {
                self.seen.extend(keys);
                let keys = std::mem::take(&mut self.seen);
                self.read(keys)
            }
            Err(problem) => Action::Used(Err(problem)),
        }
    }

    pub fn read(&mut self, keys: impl IntoIterator<Item = String>) -> Action {
        let mut texts = Vec::new();
        for key in keys {
            let text = self.store.get(&key);
            if text.is_some() {
                self.seen.insert(key.clone());
            }
            // What this tab is about to write has not gone, and what it is about to remove has.
            let is_outdated =
                self.unsaved.get(&key).is_some_and(|it| it.is_some() != text.is_some());
            if !(is_outdated && key.starts_with(PREFIX)) {
                texts.push((key, text));
            }
        }
        Action::Read(texts)
    }

    pub fn push(&mut self, change: Change) {
        match change {
            Change::Put(entry) => _ = self.unsaved.insert(entry.item.key(), Some(entry)),
            Change::Remove(key) => _ = self.unsaved.insert(key, None),
            Change::SetAside(text) => self.to_set_aside.push(text),
        }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty() || !self.to_set_aside.is_empty()
    }

    /// Makes every change or none, as a removal may rest on a write that replaces it.
    pub fn flush(&mut self) -> Action {
        let mut undo_log = Vec::new();
        let result = self.write_all(&mut undo_log);
        if result.is_ok() {
            self.to_set_aside.clear();
            for (key, entry) in std::mem::take(&mut self.unsaved) {
                if entry.is_some() {
                    self.seen.insert(key)
                } else {
                    self.seen.remove(&key)
                };
            }
        } else {
            for (key, before) in undo_log.iter().rev() {
                // It fitted a moment ago.
                let _ = self.store.set(key, before.as_deref());
            }
        }
        Action::Used(result)
    }

    /// Removals come first, to make room.
    fn write_all(
        &self,
        undo_log: &mut Vec<(String, Option<String>)>,
    ) -> Result<(), StorageProblem> {
        let mut set = |key: &str, text: Option<&str>| {
            let before = self.store.get(key);
            self.store.set(key, text).map(|()| undo_log.push((key.into(), before)))
        };
        for (key, _) in self.unsaved.iter().filter(|(_, entry)| entry.is_none()) {
            set(key, None)?;
        }
        for (key, entry) in &self.unsaved {
            if let Some(entry) = entry
                && self.may_replace(key, entry)
            {
                set(key, Some(&entry.to_line()))?;
            }
        }
        self.to_set_aside.iter().try_for_each(|text| set(&self.spare_key(text), Some(text)))
    }

    /// Another tab, or a later release, may have written there since this tab last heard.
    fn may_replace(&self, key: &str, entry: &Entry) -> bool {
        match self.store.get(key).map(|line| Entry::from_line(&line)) {
            Some(Ok(stored)) => entry.rank_against(&stored).is_gt(),
            Some(Err(LineError::Newer)) => false,
            Some(Err(LineError::Damaged)) | None => true,
        }
    }

    fn spare_key(&self, text: &str) -> String {
        let mut keys = (1u32..).map(|number| format!("{SET_ASIDE_PREFIX}{number}"));
        keys.find(|key| self.store.get(key).is_none_or(|kept| kept == text)).unwrap_or_default()
    }
}
