//! Taking in what storage and backups hold.

use std::rc::Rc;

use super::data::Merged;
use super::entry::{self, Entry, Item, Line, LineError};
use super::scores::Resets;
use super::{Change, Effect, Saved, Texts, version_3};
use crate::model::values::{Activity, Arrivals, Past, Piece, Problem, Scoreboard, Series};
use crate::notation::Member;

impl Saved {
    pub(super) fn import(&mut self, lines: Vec<Line>, now: u64) {
        let mut entries = version_3::convert(lines, &self.data);
        self.drop_friends_copies(&mut entries);
        // A game that is here may have been sent since the backup was made.
        entries.retain(|it| !matches!(it.item, Item::Unsent(id) if self.data.game(id).is_some()));
        for entry in &mut entries {
            if let Item::Room(room) = &mut entry.item
                && room.activity != Activity::ByLink
                && self.data.room(room.id).is_none_or(|it| it.activity == Activity::Imported)
            {
                Rc::make_mut(room).activity = Activity::Imported;
            }
        }
        self.weigh_matchboxes(&mut entries, now);
        let (games, results) = (self.data.game_ids(), self.data.scores.count());
        let mut contested = Vec::new();
        for game in entries.iter().filter_map(Entry::game).filter(|it| it.is_by_link()) {
            if self.data.game(game.id).is_some_and(|it| it.outcome() != game.outcome()) {
                contested.push(game.id);
            }
        }
        let taken = self.take_unstored(entries, Resets::Undo, now);
        contested.into_iter().for_each(|id| self.score_again(id, now));
        self.tidy();
        let is_more = |it: &Item| {
            matches!(it, Item::Person(..) | Item::Preference(_) | Item::Workshop(_) | Item::Room(_))
        };
        self.effects.push(Effect::Imported(Arrivals {
            games: self.data.game_ids().difference(&games).count(),
            has_scores: self.data.scores.count() > results,
            has_puzzles: taken
                .iter()
                .any(|it| matches!(it, Item::Progress(..) | Item::Practice(_))),
            has_more: taken.iter().any(is_more),
        }));
    }

    /// Of a backup's matchboxes and those here, the ones that have played more are kept, whichever
    /// are newer. So a backup undoes a reset.
    fn weigh_matchboxes(&self, entries: &mut Vec<Entry>, now: u64) {
        entries.retain_mut(|entry| {
            let Item::Workshop(Piece::Matchboxes(theirs)) = &entry.item else { return true };
            entry.stamp = self.data.stamp_after(now);
            theirs.boxes.games() > self.data.handiwork().training().boxes.games()
        });
    }

    /// A backup from the other end of a series that is played here would take this device's side,
    /// its seat and its results.
    fn drop_friends_copies(&self, entries: &mut Vec<Entry>) {
        let series_of = |item: &Item| match item {
            Item::Game(game) => Some(game.series),
            Item::Series(series) => Some(*series),
            Item::Room(room) => Some(room.series()),
            _ => None,
        };
        let end = |series: Series| Some(series.far_away()?.here);
        let is_theirs = |series: &Series| {
            self.data.far_series(series.id).is_some_and(|ours| end(ours) != end(*series))
        };
        let theirs =
            Vec::from_iter(entries.iter().filter_map(|it| series_of(&it.item)).filter(is_theirs));
        let seated = theirs.iter().filter(|it| !it.is_others());
        let players = Vec::from_iter(
            seated.flat_map(|it| [it.person(Member::First), it.person(Member::Second)]).flatten(),
        );
        let is_against_us =
            |board: Scoreboard| theirs.iter().any(|it| board.company() == Some(it.company()));
        entries.retain(|entry| match &entry.item {
            Item::Results(results) => !is_against_us(results.board),
            Item::Carried(carried) => !is_against_us(carried.board),
            Item::Person(person, _) => !players.contains(person),
            item => series_of(item).is_none_or(|it| !theirs.contains(&it)),
        });
    }

    /// Merges entries that storage does not hold yet, and returns the items that were taken.
    pub(super) fn take_unstored(
        &mut self,
        entries: Vec<Entry>,
        resets: Resets,
        now: u64,
    ) -> Vec<Item> {
        let mut taken = Vec::new();
        for entry in entries {
            if let (Item::Carried(theirs), Some(Item::Carried(ours))) =
                (&entry.item, self.data.in_place_of(&entry.item))
            {
                self.save(Item::Carried(ours.merged(theirs, resets)), now);
            } else if self.put(entry.clone()) {
                taken.push(entry.item);
            }
        }
        self.effects.extend(taken.iter().cloned().map(Effect::Arrived));
        taken
    }

    /// Returns the lines that have yet to be migrated, each with its key.
    pub(super) fn read(&mut self, stored: &Texts) -> Vec<(String, Line)> {
        let mut old_lines = Vec::new();
        for (key, text) in stored.iter().filter(|(key, _)| key.starts_with(entry::PREFIX)) {
            let Some(line) = text else {
                self.data.remove(key);
                continue;
            };
            match line.parse() {
                Ok(Line::Current(entry)) => self.take_stored(key, entry),
                Ok(old) => old_lines.push((key.clone(), old)),
                Err(error) => self.refuse(key, line, error),
            }
        }
        old_lines
    }

    fn take_stored(&mut self, key: &str, entry: Entry) {
        match self.data.merge(key.into(), &entry) {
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
