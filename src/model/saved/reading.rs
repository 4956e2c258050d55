//! Taking in what storage and backups hold.

use std::rc::Rc;

use super::data::Merged;
use super::entry::{self, Entry, Item, LineError};
use super::scores::Resets;
use super::{Change, Effect, Saved, Texts};
use crate::model::values::{Activity, Problem};

impl Saved {
    pub(super) fn import(&mut self, mut entries: Vec<Entry>, now: u64) {
        let known = self.data.known_games();
        for entry in &mut entries {
            if let Item::Room(room) = &mut entry.item
                && self.data.room(room.id).is_none_or(|it| it.activity == Activity::Imported)
            {
                Rc::make_mut(room).activity = Activity::Imported;
            }
        }
        self.take_unstored(entries, Resets::Undo, now);
        self.data.refresh();
        self.effects.push(Effect::Imported(self.data.known_games().difference(&known).count()));
    }

    /// Merges entries that storage does not hold yet.
    pub(super) fn take_unstored(&mut self, entries: Vec<Entry>, resets: Resets, now: u64) {
        for entry in entries {
            if let (Item::Carried(theirs), Some(Item::Carried(ours))) =
                (&entry.item, self.data.item(&entry.item.key()))
            {
                self.save(Item::Carried(ours.merged(theirs, resets)), now);
            } else if self.put(entry.clone()) {
                self.effects.push(Effect::Arrived(entry.item));
            }
        }
    }

    pub(super) fn read(&mut self, stored: &Texts) {
        for (key, text) in stored.iter().filter(|(key, _)| key.starts_with(entry::PREFIX)) {
            let Some(line) = text else {
                self.data.remove(key);
                continue;
            };
            match Entry::from_line(line) {
                Ok(Some(entry)) => self.take_stored(entry),
                Ok(None) => {}
                Err(error) => self.refuse(key, line, error),
            }
        }
    }

    fn take_stored(&mut self, entry: Entry) {
        match self.data.merge(&entry) {
            Merged::Taken => self.effects.push(Effect::Arrived(entry.item)),
            Merged::Known => {}
            Merged::Outranked(better) => self.effects.push(Effect::Store(Change::Put(better))),
        }
    }

    pub(super) fn refuse(&mut self, key: &str, line: &str, error: LineError) {
        match error {
            LineError::Newer => self.effects.push(Effect::Alert(Problem::NewerData)),
            LineError::Damaged => {
                self.set_aside(line.into());
                self.remove(key.into());
            }
        }
    }

    pub(super) fn set_aside(&mut self, text: String) {
        self.effects.push(Effect::Store(Change::SetAside(text)));
        self.effects.push(Effect::Alert(Problem::SetAside));
    }
}
