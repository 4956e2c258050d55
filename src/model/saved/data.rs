use std::cmp::Ordering;

use super::{Change, Entry, Item, Matchup, Tally};
use crate::model::{Game, Preference};
use crate::notation::GameId;

/// How many games of each kind keep their moves. Results are kept for ever.
pub const FINISHED_GAMES: usize = 50;
pub const UNFINISHED_GAMES: usize = 100;

/// This tab's copy of every entry.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedData {
    /// In the order of their keys.
    entries: Vec<(String, Entry)>,
}

impl SavedData {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().map(|(_, entry)| entry)
    }

    pub fn is_on(&self, preference: Preference) -> bool {
        self.preference(preference) == Preference::ON
    }

    pub fn preference(&self, preference: Preference) -> &str {
        self.named_preference(preference.name())
    }

    pub fn named_preference(&self, name: &str) -> &str {
        match self.item(&format!("preference/{name}")) {
            Some(Item::Preference { value, .. }) => value,
            _ => "",
        }
    }

    pub fn game(&self, id: GameId) -> Option<&Game> {
        match self.item_of_game(id)? {
            Item::Game(game) => Some(game),
            _ => None,
        }
    }

    /// Whether the game has been kept, if only as a result.
    pub fn knows(&self, id: GameId) -> bool {
        self.item_of_game(id).is_some()
    }

    /// Every game with its stamp, the newest first.
    pub fn games(&self) -> Vec<(u64, &Game)> {
        let mut games: Vec<(u64, &Game)> = Vec::new();
        for Entry { stamp, item } in self.entries() {
            if let Item::Game(game) = item {
                games.insert(games.partition_point(|(newer, _)| newer > stamp), (*stamp, game));
            }
        }
        games
    }

    /// The score is counted afresh from the results, so no game can count twice.
    pub fn tally(&self, matchup: Matchup) -> Tally {
        let (since, forgotten) = match self.entry(&Item::Reset(matchup, [0; 3]).key()) {
            Some(&Entry { stamp, item: Item::Reset(_, tally) }) => (stamp, tally),
            _ => (0, [0; 3]),
        };
        let carried = self.carried(matchup);
        let mut total = [0, 1, 2].map(|column| carried[column].saturating_sub(forgotten[column]));
        let results =
            self.entries().filter(|it| it.stamp > since).filter_map(|it| it.item.result());
        for (_, tally) in results.filter(|&(of, _)| of == matchup) {
            total = [0, 1, 2].map(|column| total[column].saturating_add(tally[column]));
        }
        total
    }

    /// The item that sets a score back to zero.
    pub fn reset(&self, matchup: Matchup) -> Item {
        Item::Reset(matchup, self.carried(matchup))
    }

    /// A stamp later than every other, even if the clock has been put back.
    pub fn stamp_after(&self, now: u64) -> u64 {
        self.entries().map(|entry| entry.stamp.saturating_add(1)).fold(now, u64::max)
    }

    /// Keeps `entry` if it is news. If not, the error has the better copy, where they differ.
    pub fn merge(&mut self, entry: &Entry) -> Result<(), Option<Entry>> {
        let key = entry.item.key();
        match self.find(&key) {
            Err(at) => self.entries.insert(at, (key, entry.clone())),
            Ok(at) => match entry.rank_against(&self.entries[at].1) {
                Ordering::Greater => self.entries[at].1 = entry.clone(),
                Ordering::Equal => return Err(None),
                Ordering::Less => return Err(Some(self.entries[at].1.clone())),
            },
        }
        Ok(())
    }

    /// Drops what is outdated or past the limits. It also says if an unfinished game was lost.
    pub fn tidy(&mut self) -> (Vec<Change>, bool) {
        let (mut changes, mut finished, mut unfinished) = (Vec::new(), 0, 0);
        for (stamp, game) in self.games() {
            let (open, done) = (format!("open/{}", game.id), format!("done/{}", game.id));
            if game.outcome().is_some() {
                finished += 1;
                let result = self.item(&done).and_then(Item::result);
                if let Some((matchup, tally)) = result.filter(|_| finished > FINISHED_GAMES) {
                    let item = Item::Result(game.id, matchup, tally);
                    changes.push(Change::Put(Entry { stamp, item }));
                }
            } else if self.item(&done).is_some() {
                changes.push(Change::Remove(open));
            } else {
                unfinished += 1;
                changes.extend((unfinished > UNFINISHED_GAMES).then_some(Change::Remove(open)));
            }
        }
        for change in &changes {
            match change {
                Change::Put(entry) => drop(self.merge(entry)),
                Change::Remove(key) => self.entries.retain(|(kept, _)| kept != key),
                Change::SetAside(_) => {}
            }
        }
        (changes, unfinished > UNFINISHED_GAMES)
    }

    fn carried(&self, matchup: Matchup) -> Tally {
        match self.item(&Item::Carried(matchup, [0; 3]).key()) {
            Some(Item::Carried(_, tally)) => *tally,
            _ => [0; 3],
        }
    }

    fn item_of_game(&self, id: GameId) -> Option<&Item> {
        self.item(&format!("done/{id}")).or_else(|| self.item(&format!("open/{id}")))
    }

    fn item(&self, key: &str) -> Option<&Item> {
        self.entry(key).map(|entry| &entry.item)
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.find(key).ok().map(|at| &self.entries[at].1)
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.entries.binary_search_by(|(kept, _)| kept.as_str().cmp(key))
    }
}
