//! Reads and writes a store that other tabs share, and that may be full.

use std::collections::BTreeSet;

use super::entry::Entry;
use super::transaction::Transaction;
use super::{Action, Texts};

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
    /// What the store has refused, the newest first. No two have a key in common.
    unsaved: Vec<Transaction>,
    /// The keys that the store had when this tab last looked.
    seen: BTreeSet<String>,
}

impl<S: Store> WriteQueue<S> {
    pub fn new(store: S) -> Self {
        Self { store, unsaved: Vec::new(), seen: BTreeSet::new() }
    }

    /// Reads every key, and reports as empty any that has gone since this tab last looked.
    pub fn read_all(&mut self) -> Action {
        match self.store.keys() {
            Ok(stored) => {
                let mut keys = std::mem::take(&mut self.seen);
                keys.extend(stored);
                Action::ReadAll(self.texts(keys))
            }
            Err(problem) => Action::Used(Err(problem)),
        }
    }

    pub fn read(&mut self, keys: impl IntoIterator<Item = String>) -> Action {
        Action::Read(self.texts(keys))
    }

    fn texts(&mut self, keys: impl IntoIterator<Item = String>) -> Texts {
        let mut texts = Vec::new();
        for key in keys {
            let text = self.store.get(&key);
            if text.is_some() {
                self.seen.insert(key.clone());
            }
            // While a write or a removal waits for room, this tab knows better than the store.
            let waiting = self.unsaved.iter().find_map(|it| it.entries.get(&key));
            let is_outdated = waiting.is_some_and(|it| it.is_some() != text.is_some());
            if !is_outdated {
                texts.push((key, text));
            }
        }
        texts
    }

    /// Writes one action's changes, and tries again whatever was refused before. One that is
    /// too large does not hold up the others.
    pub fn write(&mut self, changes: Vec<Change>) -> Action {
        let new = Transaction::of(changes);
        let outdated = Vec::from_iter(self.unsaved.extract_if(.., |old| new.overlaps(old)));
        self.unsaved.insert(0, outdated.into_iter().fold(new, |new, old| old.followed_by(new)));
        let mut outcome = Ok(());
        for transaction in std::mem::take(&mut self.unsaved) {
            match transaction.commit(&self.store) {
                Ok(()) => self.seen.extend(
                    transaction.entries.into_iter().filter_map(|(key, entry)| entry.and(Some(key))),
                ),
                Err(problem) => {
                    outcome = Err(problem);
                    self.unsaved.push(transaction);
                }
            }
        }
        Action::Used(outcome)
    }
}
