use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::entry::{Entry, Item, PREFIX, room_keys};
use super::scores::Scores;
use crate::model::values::practice::Deck;
use crate::model::values::progress::Progress;
use crate::model::values::{Handiwork, People, Preferences, Room};
use crate::notation::GameId;

/// This tab's copy of every entry. The other fields follow from them, and are quicker to read.
#[derive(Debug, Default)]
pub struct SavedData {
    entries: BTreeMap<String, Entry>,
    latest_stamp: u64,
    preferences: Preferences,
    pub(super) people: People,
    progress: Progress,
    deck: Deck,
    handiwork: Handiwork,
    pub(super) scores: Scores,
    pub(super) are_scores_stale: bool,
    /// The newest first.
    rooms: Vec<Rc<Room>>,
    are_rooms_stale: bool,
    /// The games that have come since the last tidying, and that may be here twice.
    pub(super) new_games: Vec<GameId>,
}

/// What came of offering an entry.
#[derive(Debug, PartialEq)]
pub(super) enum Merged {
    Taken,
    Known,
    /// This better copy was here already.
    Outranked(Entry),
}

impl SavedData {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values()
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    pub fn handiwork(&self) -> &Handiwork {
        &self.handiwork
    }

    /// The newest first.
    pub fn rooms(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter().map(Rc::as_ref)
    }

    pub fn room(&self, id: GameId) -> Option<&Room> {
        room_keys(id).iter().find_map(|key| self.entry(key))?.room().map(Rc::as_ref)
    }

    pub(super) fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.get(key)
    }

    pub(super) fn item(&self, key: &str) -> Option<&Item> {
        self.entry(key).map(|entry| &entry.item)
    }

    /// The item that is under the same key as this one.
    pub(super) fn in_place_of(&self, item: &Item) -> Option<&Item> {
        self.item(&item.key())
    }

    /// The oldest first, so that of two endings of one game it is the first that counts.
    pub(super) fn score_entries(&self) -> Vec<&Entry> {
        let mut entries = newest_first(self.under("score/").collect());
        entries.reverse();
        entries
    }

    pub(super) fn stamp_after(&self, now: u64) -> u64 {
        now.max(self.latest_stamp.saturating_add(1))
    }

    pub(super) fn merge(&mut self, key: String, entry: &Entry) -> Merged {
        if let Some(known) = self.entries.get(&key) {
            match entry.rank_against(known) {
                Ordering::Less => return Merged::Outranked(known.clone()),
                Ordering::Equal => return Merged::Known,
                Ordering::Greater => {}
            }
        }
        match entry.item.clone() {
            Item::Game(game) => self.new_games.push(game.id),
            Item::Person(person, name) => self.people.set(person, name),
            Item::Preference(preference) => self.preferences.set(preference),
            Item::Progress(exercise, credit) => self.progress.set(exercise, credit),
            Item::Tries(exercise, tries) => self.progress.set_tries(exercise, tries),
            Item::Practice(card) => self.deck.put(*card),
            Item::Workshop(piece) => self.handiwork.set(piece),
            Item::Results(_) | Item::Carried(_) => self.are_scores_stale = true,
            Item::Room(_) => self.are_rooms_stale = true,
            Item::Shelf(_)
            | Item::Unsent(_)
            | Item::Series(_)
            | Item::LastGame(_)
            | Item::Deleted(_)
            | Item::AskedToKeep(_)
            | Item::Migrated(_)
            | Item::MigratedPair(_)
            | Item::Converted(_) => {}
        }
        self.latest_stamp = self.latest_stamp.max(entry.stamp);
        self.entries.insert(key, entry.clone());
        Merged::Taken
    }

    pub(super) fn remove(&mut self, key: &str) {
        match self.entries.remove(key).map(|entry| entry.item) {
            Some(Item::Results(_)) => self.are_scores_stale = true,
            Some(Item::Room(_)) => self.are_rooms_stale = true,
            _ => {}
        }
    }

    /// Brings the scores and the list of rooms up to date. Doing so once for many changes keeps
    /// an import linear.
    pub(super) fn refresh(&mut self) {
        if std::mem::take(&mut self.are_scores_stale) {
            self.recount();
        }
        if std::mem::take(&mut self.are_rooms_stale) {
            self.rooms = self.under("room/").filter_map(Entry::room).cloned().collect();
            self.rooms.sort_unstable_by_key(|room| (Reverse(room.since), room.id));
        }
    }

    fn recount(&mut self) {
        let mut scores = Scores::default();
        for entry in self.score_entries() {
            match &entry.item {
                Item::Results(results) => scores.add_results(results),
                Item::Carried(carried) => scores.add_carried(carried),
                _ => {}
            }
        }
        self.scores = scores;
    }

    /// The entries whose names start with `start`.
    pub(super) fn under(&self, start: &str) -> impl Iterator<Item = &Entry> + use<'_> {
        let start = format!("{PREFIX}{start}");
        let later = self.entries.range(start.clone()..);
        later.take_while(move |(key, _)| key.starts_with(&start)).map(|(_, entry)| entry)
    }
}

pub(super) fn newest_first(mut entries: Vec<&Entry>) -> Vec<&Entry> {
    entries.sort_by_key(|entry| Reverse(entry.stamp));
    entries
}
