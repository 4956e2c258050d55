//! Keeps one copy of everything, in few enough entries to be read quickly. It drops no game.

use std::collections::HashMap;
use std::rc::Rc;

use super::data::newest_first;
use super::entry::{Entry, Item, game_keys, room_keys};
use super::shelf::Shelf;
use super::{Change, Effect, Saved};
use crate::model::values::{Company, Game, Scoreboard};
use crate::notation::GameId;

/// So many of the latest games are never shelved.
const RECENT_GAMES: usize = 50;
const GAMES_ON_A_SHELF: usize = 25;
/// With more entries than this, a scoreboard's results are folded into one.
const RESULT_ENTRIES: usize = 20;

impl Saved {
    pub(super) fn tidy(&mut self) {
        let new_games = std::mem::take(&mut self.data.new_games);
        for &id in &new_games {
            self.keep_best_copy(id);
        }
        if !new_games.is_empty() {
            self.shelve_older_games();
        }
        self.keep_best_rooms();
        if self.data.are_scores_stale {
            self.fold_results();
        }
        self.data.refresh();
    }

    pub(super) fn take_off_shelves(&mut self, id: GameId) {
        let shelves = self.data.shelves().filter(|(_, shelf)| shelf.ids.contains(&id));
        let changes = Vec::from_iter(shelves.map(|(entry, shelf)| {
            let others =
                shelf.entries().iter().filter(|it| it.game().is_some_and(|it| it.id != id));
            (entry.item.key(), Shelf::holding(shelf.company, &Vec::from_iter(others.cloned())))
        }));
        for (key, rest) in changes {
            self.remove(key);
            if let Some(rest) = rest {
                self.put(rest);
            }
        }
    }

    /// A game can be under either of its keys, and on a shelf.
    fn keep_best_copy(&mut self, id: GameId) {
        let loose =
            Vec::from_iter(game_keys(id).iter().filter_map(|key| self.data.entry(key)).cloned());
        let shelved = self.data.shelves().find_map(|(_, shelf)| shelf.entry(id)).cloned();
        let Some(best) = loose.iter().chain(&shelved).max_by(|a, b| a.rank_against(b)) else {
            return;
        };
        let is_shelved = shelved.as_ref() == Some(best);
        for worse in loose.iter().filter(|&it| is_shelved || it != best) {
            self.remove(worse.item.key());
        }
        if shelved.is_some() && !is_shelved {
            self.take_off_shelves(id);
        }
    }

    /// A game that a friend far away may be waiting for stays to hand.
    fn shelve_older_games(&mut self) {
        let is_at_rest = |game: &Game| {
            game.series.far_away().is_none()
                || (game.outcome().is_some() && !self.data.is_unsent(game.id))
        };
        let mut older = HashMap::<Company, Vec<Entry>>::new();
        for entry in self.data.loose_games().into_iter().skip(RECENT_GAMES) {
            if let Some(game) = entry.game().filter(|game| is_at_rest(game)) {
                older.entry(game.series.company()).or_default().push(entry.clone());
            }
        }
        if older.values().map(Vec::len).sum::<usize>() < GAMES_ON_A_SHELF {
            return;
        }
        for (company, mut games) in older {
            self.remove_all(games.iter().map(|entry| entry.item.key()));
            // A shelf with space is filled up, so that a few opponents do not make many small ones.
            let has_space =
                |shelf: &Shelf| shelf.company == company && shelf.ids.len() < GAMES_ON_A_SHELF;
            let spare =
                self.data.shelves().filter(|(_, it)| has_space(it)).max_by_key(|(it, _)| it.stamp);
            if let Some((entry, shelf)) = spare {
                games.extend_from_slice(shelf.entries());
                games = newest_first(games.iter().collect()).into_iter().cloned().collect();
                self.remove(entry.item.key());
            }
            for shelf in
                games.rchunks(GAMES_ON_A_SHELF).filter_map(|it| Shelf::holding(company, it))
            {
                self.put(shelf);
            }
        }
    }

    /// A room can be under either of its keys.
    fn keep_best_rooms(&mut self) {
        let doubled = self.data.under("room/awake/").filter_map(|awake| {
            let [_, key] = room_keys(awake.room()?.id);
            let resting = self.data.entry(&key)?;
            let (worse, better) = if awake.rank_against(resting).is_lt() {
                (awake, resting)
            } else {
                (resting, awake)
            };
            Some((better.clone(), worse.item.key()))
        });
        for (better, key) in Vec::from_iter(doubled) {
            // The tab that wrote the worse copy may have just removed the better one.
            self.effects.push(Effect::Store(Change::Put(better)));
            self.remove(key);
        }
    }

    fn fold_results(&mut self) {
        let mut by_board = HashMap::<Scoreboard, Vec<Entry>>::new();
        for entry in self.data.score_entries() {
            if let Item::Results(results) = &entry.item {
                by_board.entry(results.board).or_default().push(entry.clone());
            }
        }
        for parts in by_board.into_values().filter(|parts| parts.len() > RESULT_ENTRIES) {
            let mut folded = parts[0].clone();
            for part in parts {
                if let (Item::Results(all), Item::Results(more)) = (&mut folded.item, &part.item) {
                    Rc::make_mut(all).absorb(more);
                }
                self.remove(part.item.key());
            }
            self.put(folded);
        }
    }
}
