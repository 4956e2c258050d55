//! Reads and writes entries in a store that other tabs share.

use super::Entry;
use super::line::LineError;
use crate::model::Action;

/// Version 1 keeps everything under this key. It is only ever read, so a tab of that
/// release and a tab of this one cannot harm each other.
const OLD_KEY: &str = "tricky-tic-tac-toe";
const PREFIX: &str = "tricky-tic-tac-toe/";

/// What `localStorage` offers. Each call is atomic, but two calls together are not.
pub trait Store {
    fn keys(&self) -> Result<Vec<String>, StorageProblem>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StorageProblem>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageProblem {
    Blocked,
    Full,
    SetAside,
    NewerData,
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
    /// In order. What the store refuses waits here for the next try.
    unsaved: Vec<Change>,
}

impl<S: Store> WriteQueue<S> {
    pub fn new(store: S) -> Self {
        Self { store, unsaved: Vec::new() }
    }

    pub fn read_all(&mut self) -> Vec<Action> {
        match self.store.keys() {
            Ok(keys) => self.read(&keys),
            Err(problem) => vec![Action::Storage(Some(problem))],
        }
    }

    /// What the store now holds under `keys`.
    pub fn read(&mut self, keys: &[String]) -> Vec<Action> {
        let (mut entries, mut actions) = (Vec::new(), Vec::new());
        for key in keys {
            let Some(text) = self.store.get(key) else { continue };
            if key == OLD_KEY {
                actions.push(Action::StoredByVersion1(text));
            } else if let Some(name) = key.strip_prefix(PREFIX) {
                match Entry::from_line(&text) {
                    Ok(entry) => entries.push(entry),
                    Err(LineError::Newer) => {
                        actions.push(Action::Storage(Some(StorageProblem::NewerData)));
                    }
                    Err(LineError::Damaged) => {
                        self.unsaved.extend([Change::SetAside(text), Change::Remove(name.into())]);
                        actions.push(Action::Storage(Some(StorageProblem::SetAside)));
                    }
                }
            }
        }
        actions.insert(0, Action::Stored(entries));
        actions
    }

    pub fn queue(&mut self, change: Change) {
        if let Change::Put(entry) = &change {
            let key = entry.item.key();
            // The newer copy takes the older one's place, ahead of what depends on it.
            let is_outdated =
                |it: &&mut Change| matches!(it, Change::Put(old) if old.item.key() == key);
            if let Some(outdated) = self.unsaved.iter_mut().find(is_outdated) {
                *outdated = change;
                return;
            }
        }
        self.unsaved.push(change);
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Writes what is queued. It stops at a refusal, as a later change may rest on an earlier.
    pub fn flush(&mut self) -> Action {
        let mut saved = 0;
        let result = self.unsaved.iter().try_for_each(|it| self.write(it).map(|()| saved += 1));
        self.unsaved.drain(..saved);
        Action::Storage(result.err())
    }

    fn write(&self, change: &Change) -> Result<(), StorageProblem> {
        match change {
            Change::Put(entry) => {
                let key = format!("{PREFIX}{}", entry.item.key());
                match self.store.get(&key).map(|line| Entry::from_line(&line)) {
                    Some(Ok(stored)) if stored.rank_against(entry).is_ge() => Ok(()),
                    Some(Err(LineError::Newer)) => Ok(()),
                    _ => self.store.set(&key, &entry.to_line()),
                }
            }
            Change::Remove(name) => {
                self.store.remove(&format!("{PREFIX}{name}"));
                Ok(())
            }
            Change::SetAside(text) => {
                let mut keys = (1u32..).map(|number| format!("{OLD_KEY}.unreadable.{number}"));
                let spare = keys.find(|key| self.store.get(key).is_none_or(|kept| kept == *text));
                self.store.set(&spare.unwrap_or_default(), text)
            }
        }
    }
}
