//! Takes in the saves of versions 1 to 3, as a visit starts.
//!
//! Each step saves a note of what it has taken in, so that nothing which the person has since
//! reset or deleted comes back at the next visit.

use super::entry::{self, Item, Line};
use super::scores::Resets;
use super::{Effect, Saved, Texts, version_1, version_2, version_3};
use crate::model::values::Problem;

impl Saved {
    /// The later versions go first, as they may hold a note that an earlier save is in them already.
    pub(super) fn migrate(&mut self, old_lines: Vec<(String, Line)>, stored: &Texts, now: u64) {
        if !old_lines.is_empty() {
            self.migrate_version_3(old_lines, now);
        }
        let stored = stored.iter().filter_map(|(key, text)| Some((key.as_str(), text.as_deref()?)));
        let lines =
            Vec::from_iter(stored.clone().filter(|(key, _)| key.starts_with(version_2::PREFIX)));
        if !lines.is_empty() {
            self.migrate_version_2(&lines, now);
        }
        if let Some((_, text)) = stored.clone().find(|&(key, _)| key == version_1::KEY) {
            self.migrate_version_1(text, now);
        }
    }

    /// Each line gives way to its successor, which may have the same key.
    fn migrate_version_3(&mut self, lines: Vec<(String, Line)>, now: u64) {
        let (mut keys, lines): (Vec<_>, _) = lines.into_iter().unzip();
        keys.retain(|key| self.data.entry(key).is_none());
        self.remove_all(keys);
        self.take_old(lines, now);
    }

    fn take_old(&mut self, lines: Vec<Line>, now: u64) {
        self.tidy();
        self.take_unstored(version_3::convert(lines, &self.data), Resets::Keep, now);
    }

    /// The lines are removed, as two copies of everything could fill the storage.
    fn migrate_version_2(&mut self, lines: &[(&str, &str)], now: u64) {
        let mut reader = match self.data.item(&Item::Converted(0).key()) {
            Some(&Item::Converted(stamp)) => version_2::Reader::after(stamp),
            _ => version_2::Reader::default(),
        };
        for &(key, line) in lines {
            match reader.take(line) {
                Ok(()) => self.remove(key.into()),
                Err(error) => self.refuse(key, line, error),
            }
        }
        let note = Item::Converted(reader.newest);
        self.take_old(reader.finish(), now);
        self.save(note, now);
    }

    /// The save stays. If it went, the page that wrote it would count from nothing again, and as
    /// its scores are only totals, those results could not be told from the ones taken in here.
    fn migrate_version_1(&mut self, text: &str, now: u64) {
        let note = Item::Migrated(entry::hash(text));
        if self.data.item(&note.key()) == Some(&note) {
            return;
        }
        let Some(save) = version_1::read(text) else {
            return self.effects.push(Effect::Alert(Problem::NewerData));
        };
        if let Some(damaged) = save.damaged {
            self.set_aside(damaged);
        }
        self.take_old(save.lines, now);
        self.save(note, now);
    }
}
