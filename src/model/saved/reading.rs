//! Taking in what storage and backups hold, in any version.

use std::rc::Rc;

use super::data::Merged;
use super::entry::{self, Entry, Item, LineError};
use super::scores::Resets;
use super::{Change, Effect, Saved, version_1, version_2};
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
    fn take_unstored(&mut self, entries: Vec<Entry>, resets: Resets, now: u64) {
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

    pub(super) fn read(&mut self, texts: Vec<(String, Option<String>)>, now: u64) {
        let (mut version_2, mut version_1) = (Vec::new(), None);
        for (key, text) in texts {
            match text {
                None => self.data.remove(&key),
                Some(text) if key == version_1::KEY => version_1 = Some(text),
                Some(line) if key.starts_with(version_2::PREFIX) => version_2.push((key, line)),
                Some(line) if key.starts_with(entry::PREFIX) => match Entry::from_line(&line) {
                    Ok(Some(entry)) => self.take_stored(entry),
                    Ok(None) => {}
                    Err(error) => self.refuse(key, line, error),
                },
                Some(_) => {}
            }
        }
        if !version_2.is_empty() {
            self.convert(version_2, now);
        }
        if let Some(text) = version_1 {
            self.migrate(&text, now);
        }
    }

    /// Version 2's lines are removed, as they can fill the storage.
    fn convert(&mut self, lines: Vec<(String, String)>, now: u64) {
        let mut reader = match self.data.item(&Item::Converted(0).key()) {
            Some(&Item::Converted(stamp)) => version_2::Reader::after(stamp),
            _ => version_2::Reader::default(),
        };
        for (key, line) in lines {
            match reader.take(&line) {
                Ok(()) => self.remove(key),
                Err(error) => self.refuse(key, line, error),
            }
        }
        let done = Item::Converted(reader.newest);
        self.take_unstored(reader.finish(&self.data.preferences().names), Resets::Keep, now);
        self.save(done, now);
    }

    fn take_stored(&mut self, entry: Entry) {
        match self.data.merge(&entry) {
            Merged::Taken => self.effects.push(Effect::Arrived(entry.item)),
            Merged::Known => {}
            Merged::Outranked(better) => self.effects.push(Effect::Store(Change::Put(better))),
        }
    }

    fn refuse(&mut self, key: String, line: String, error: LineError) {
        match error {
            LineError::Newer => self.effects.push(Effect::Alert(Problem::NewerData)),
            LineError::Damaged => {
                self.set_aside(line);
                self.remove(key);
            }
        }
    }

    fn set_aside(&mut self, text: String) {
        self.effects.push(Effect::Store(Change::SetAside(text)));
        self.effects.push(Effect::Alert(Problem::SetAside));
    }

    /// The first release's save is never written, so it is taken in again only if it changes.
    fn migrate(&mut self, text: &str, now: u64) {
        let done = Item::Migrated(entry::hash(text));
        if self.data.item(&done.key()) == Some(&done) {
            return;
        }
        let Some(save) = version_1::read(text) else {
            return self.effects.push(Effect::Alert(Problem::NewerData));
        };
        if let Some(damaged) = save.damaged {
            self.set_aside(damaged);
        }
        self.take_unstored(save.entries, Resets::Keep, now);
        self.save(done, now);
    }
}
