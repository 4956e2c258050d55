use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::entry::{Entry, Item, PREFIX, game_keys, room_keys};
use super::scores::Scores;
use crate::game::{Rules, Tally};
use crate::machine::Level;
use crate::model::values::practice::Deck;
use crate::model::values::progress::Progress;
use crate::model::values::{Feat, Game, Matchup, Preferences, Room, Stars};
use crate::notation::{GameId, Opponent};

/// How many games of each kind are listed. Results are kept for ever.
pub const FINISHED_GAMES: usize = 50;
pub const UNFINISHED_GAMES: usize = 100;
/// With more entries than this, a match-up's results are folded into one.
const RESULT_ENTRIES: usize = 20;

/// This tab's copy of every entry. The other fields follow from them, and are quicker to read.
#[derive(Debug, Default)]
pub struct SavedData {
    entries: BTreeMap<String, Entry>,
    latest_stamp: u64,
    preferences: Preferences,
    progress: Progress,
    deck: Deck,
    scores: Scores,
    are_scores_stale: bool,
    /// The newest first.
    rooms: Vec<Rc<Room>>,
    are_rooms_stale: bool,
}

/// What came of offering an entry.
#[derive(Debug, PartialEq)]
pub(super) enum Merged {
    Taken,
    Known,
    /// This better copy was here already.
    Outranked(Entry),
}

/// The games that have to go.
#[derive(Default)]
pub(super) struct Surplus {
    pub keys: Vec<String>,
    pub has_unfinished: bool,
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

    /// The newest first.
    pub fn rooms(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter().map(Rc::as_ref)
    }

    pub fn room(&self, id: GameId) -> Option<&Room> {
        room_keys(id).iter().find_map(|key| self.entries.get(key))?.room().map(Rc::as_ref)
    }

    pub fn tally(&self, matchup: &Matchup) -> Tally {
        self.scores.tally(matchup)
    }

    pub fn stars(&self, level: Level, rules: Rules) -> Stars {
        let matchup = Matchup::new(Opponent::Machine(level), rules);
        Stars::new(Feat::against(level, rules), self.scores.unaided_tally(&matchup))
    }

    pub fn is_scored(&self, id: GameId) -> bool {
        self.scores.games.contains(&id)
    }

    pub fn game(&self, id: GameId) -> Option<&Game> {
        match game_keys(id).iter().find_map(|key| self.item(key))? {
            Item::Game(game) => Some(game),
            _ => None,
        }
    }

    /// Every game with its entry, the newest first.
    pub fn games(&self) -> Vec<(&Entry, &Game)> {
        let mut games = Vec::new();
        for entry in self.under("game/") {
            if let Item::Game(game) = &entry.item {
                games.push((entry, &**game));
            }
        }
        games.sort_by_key(|(entry, _)| Reverse(entry.stamp));
        games
    }

    /// The same, without their entries.
    pub fn listed_games(&self) -> Vec<&Game> {
        self.games().into_iter().map(|(_, game)| game).collect()
    }

    /// Whether there is more to play of a listed game, or it is the latest of an unfinished match.
    pub fn can_continue(&self, game: &Game) -> bool {
        let newer = || self.listed_games().into_iter().take_while(|it| it.id != game.id);
        game.is_unsettled() && !newer().any(|it| game.is_followed_by(it))
    }

    /// The game that was on the board last. One that is not listed comes with no turns.
    pub fn last_game(&self) -> Option<Game> {
        let Item::LastGame(last) = &self.under("last-game").next()?.item else { return None };
        Some(match self.game(last.setup.id) {
            Some(game) if game.outcome().is_some() => game.at(last.cursor),
            Some(game) => game.clone(),
            None => last.setup.clone(),
        })
    }

    pub(super) fn item(&self, key: &str) -> Option<&Item> {
        self.entries.get(key).map(|entry| &entry.item)
    }

    /// The oldest first, so that of two endings of one game it is the first that counts.
    pub(super) fn score_entries(&self) -> Vec<&Entry> {
        let mut entries = Vec::from_iter(self.under("score/"));
        entries.sort_by_key(|entry| entry.stamp);
        entries
    }

    /// The games that are listed, or that have left a result.
    pub(super) fn known_games(&self) -> BTreeSet<GameId> {
        let listed = self.games().into_iter().map(|(_, game)| game.id);
        self.scores.games.iter().copied().chain(listed).collect()
    }

    pub(super) fn stamp_after(&self, now: u64) -> u64 {
        now.max(self.latest_stamp.saturating_add(1))
    }

    pub(super) fn merge(&mut self, entry: &Entry) -> Merged {
        let key = entry.item.key();
        if let Some(known) = self.entries.get(&key) {
            match entry.rank_against(known) {
                Ordering::Less => return Merged::Outranked(known.clone()),
                Ordering::Equal => return Merged::Known,
                Ordering::Greater => {}
            }
        }
        match entry.item.clone() {
            Item::Preference(preference) => self.preferences.set(preference),
            Item::Progress(exercise, credit) => self.progress.set(exercise, credit),
            Item::Practice(card) => self.deck.put(*card),
            Item::Results(_) | Item::Carried(_) => self.are_scores_stale = true,
            Item::Room(_) => self.are_rooms_stale = true,
            Item::Game(_) | Item::LastGame(_) | Item::Migrated(_) | Item::Converted(_) => {}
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
            self.rooms.sort_by_key(|room| Reverse(room.since));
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

    pub(super) fn surplus_games(&self) -> Surplus {
        let (mut surplus, mut finished, mut unfinished) = (Surplus::default(), 0, 0);
        for (_, game) in self.games() {
            let [done, open] = game_keys(game.id);
            if game.outcome().is_some() {
                finished += 1;
                surplus.keys.extend((finished > FINISHED_GAMES).then_some(done));
            } else if self.entries.contains_key(&done) {
                surplus.keys.push(open);
            } else {
                unfinished += 1;
                surplus.keys.extend((unfinished > UNFINISHED_GAMES).then_some(open));
            }
        }
        Surplus { has_unfinished: unfinished > UNFINISHED_GAMES, ..surplus }
    }

    /// Where a room is under both of its keys, the better copy and the other one's key.
    pub(super) fn doubled_rooms(&self) -> Vec<(Entry, String)> {
        let doubled = self.under("room/awake/").filter_map(|awake| {
            let [_, key] = room_keys(awake.room()?.id);
            let resting = self.entries.get(&key)?;
            let (worse, better) = if awake.rank_against(resting).is_lt() {
                (awake, resting)
            } else {
                (resting, awake)
            };
            Some((better.clone(), worse.item.key()))
        });
        doubled.collect()
    }

    /// The results of a match-up that has too many entries.
    pub(super) fn results_to_fold(&self) -> Option<Vec<Entry>> {
        if !self.are_scores_stale {
            return None;
        }
        let mut groups: Vec<(&Matchup, Vec<Entry>)> = Vec::new();
        for entry in self.score_entries() {
            let Item::Results(results) = &entry.item else { continue };
            match groups.iter_mut().find(|(matchup, _)| **matchup == results.matchup) {
                Some((_, group)) => group.push(entry.clone()),
                None => groups.push((&results.matchup, vec![entry.clone()])),
            }
        }
        groups.into_iter().map(|(_, group)| group).find(|group| group.len() > RESULT_ENTRIES)
    }

    /// The entries whose names start with `start`.
    fn under(&self, start: &str) -> impl Iterator<Item = &Entry> {
        let start = format!("{PREFIX}{start}");
        let later = self.entries.range(start.clone()..);
        later.take_while(move |(key, _)| key.starts_with(&start)).map(|(_, entry)| entry)
    }
}
