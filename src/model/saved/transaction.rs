//! Changes to the store that are made together or not at all.

use std::collections::BTreeMap;

use super::entry::{Entry, Line, LineError};
use super::write_queue::{Change, StorageProblem, Store};

const SET_ASIDE_PREFIX: &str = "tricky-tic-tac-toe.unreadable.";

/// One action's changes. A removal among them may rest on a write that replaces it.
#[derive(Default)]
pub struct Transaction {
    /// What each key should hold.
    pub entries: BTreeMap<String, Option<Entry>>,
    set_aside: Vec<String>,
}

impl Transaction {
    pub fn of(changes: Vec<Change>) -> Self {
        let mut all = Self::default();
        for change in changes {
            match change {
                Change::Put(entry) => _ = all.entries.insert(entry.item.key(), Some(entry)),
                Change::Remove(key) => _ = all.entries.insert(key, None),
                Change::SetAside(text) => all.set_aside.push(text),
            }
        }
        all
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.entries.keys().any(|key| other.entries.contains_key(key))
    }

    pub fn followed_by(mut self, later: Self) -> Self {
        self.entries.extend(later.entries);
        self.set_aside.extend(later.set_aside);
        self
    }

    /// Writes before it removes, so a crash loses nothing. A full store gets the other order.
    pub fn commit(&self, store: &impl Store) -> Result<(), StorageProblem> {
        let (mut writes, mut removals) = (Vec::new(), Vec::new());
        for (key, entry) in &self.entries {
            match entry {
                Some(entry) if may_replace(store, key, entry) => {
                    writes.push((key.clone(), Some(entry.to_line())))
                }
                Some(_) => {}
                None => removals.push((key.clone(), None)),
            }
        }
        let mut spare_keys = (1u32..).map(|number| format!("{SET_ASIDE_PREFIX}{number}"));
        for text in &self.set_aside {
            let key = spare_keys.find(|key| store.get(key).is_none_or(|kept| kept == *text));
            writes.extend(key.map(|key| (key, Some(text.clone()))));
        }
        set_all(store, writes.iter().chain(&removals))
            .or_else(|_| set_all(store, removals.iter().chain(&writes)))
    }
}

/// Another tab, or a later release, may have written under the key since this tab read it.
fn may_replace(store: &impl Store, key: &str, entry: &Entry) -> bool {
    match store.get(key).map(|line| line.parse()) {
        Some(Ok(Line::Current(stored))) => entry.rank_against(&stored).is_gt(),
        Some(Err(LineError::Newer)) => false,
        Some(Ok(Line::Old(_)) | Err(LineError::Damaged)) | None => true,
    }
}

/// Sets every key or, if the store refuses one, puts back what they held.
fn set_all<'a>(
    store: &impl Store,
    texts: impl Iterator<Item = &'a (String, Option<String>)>,
) -> Result<(), StorageProblem> {
    let mut undo_log: Vec<(&str, Option<String>)> = Vec::new();
    for (key, text) in texts {
        let before = store.get(key);
        if let Err(problem) = store.set(key, text.as_deref()) {
            for (key, before) in undo_log.iter().rev() {
                // Putting the old text back cannot fail, as the store held it a moment ago.
                let _ = store.set(key, before.as_deref());
            }
            return Err(problem);
        }
        undo_log.push((key, before));
    }
    Ok(())
}
