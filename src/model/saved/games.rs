//! Saving and deleting games, and what that does to the scores.

use std::rc::Rc;

use super::Saved;
use super::entry::{self, Entry, Item};
use super::scores::{Carried, Results};
use crate::model::values::{Game, Past, Scoreboard};
use crate::notation::GameId;

/// So many deletions are remembered, as many as a tab's history has entries.
const REMEMBERED_DELETIONS: usize = 50;

impl Saved {
    /// A finished game is saved once, at its end, and that is when it scores.
    pub(super) fn save_game(&mut self, game: Rc<Game>, now: u64) {
        if game.is_by_link() {
            self.save(Item::Series(game.series), now);
        }
        let known = self.data.game(game.id);
        if game.outcome().is_none() {
            if known.map_or(!game.is_blank(), |known| *known != *game) {
                self.save(Item::Game(game), now);
            }
            return;
        }
        let game = game.at_end();
        match known.filter(|known| known.outcome().is_some()) {
            Some(known) if !entry::supersedes(&game, known) => return,
            Some(_) => self.withdraw_result(game.id),
            None if self.data.is_scored(game.id) => return self.save(Item::Game(game.into()), now),
            None => {}
        }
        self.save_results(&game, now);
        self.save(Item::Game(game.into()), now);
    }

    /// Two copies of a game ended differently. The one that was kept has the result.
    pub(super) fn score_again(&mut self, id: GameId, now: u64) {
        if let Some(kept) = self.data.game(id).filter(|_| self.data.is_scored(id)).cloned() {
            self.withdraw_result(id);
            self.save_results(&kept, now);
        }
    }

    fn save_results(&mut self, game: &Game, now: u64) {
        for results in Results::of(game) {
            self.save(Item::Results(results.into()), now);
        }
    }

    /// A remote game's room decides how it ended, and may take that back. It keeps the score too.
    pub(super) fn save_remote_game(&mut self, game: Rc<Game>, now: u64) {
        // A player who has lost their seat sees the room as empty at first, and then as a watcher.
        let knows_less = game.series.is_others() || (game.cursor() == 0 && game.ending.is_none());
        let is_final = |known: &Game| {
            known.is_by_link()
                || (knows_less && known.outcome().is_some() && !known.series.is_others())
        };
        if self.data.game(game.id).is_none_or(|known| *known != *game && !is_final(known)) {
            self.save(Item::Game(game), now);
        }
    }

    pub(super) fn delete_game(&mut self, id: GameId, now: u64) {
        self.remove_all(entry::game_keys(id).into_iter().chain([Item::Unsent(id).key()]));
        self.take_off_shelves(id);
        let deleted = [id].into_iter().chain(self.data.deleted().iter().copied());
        self.save(Item::Deleted(deleted.take(REMEMBERED_DELETIONS).collect()), now);
    }

    /// Its score stays, as a deleted game's does.
    pub(super) fn delete_room(&mut self, id: GameId, now: u64) {
        if let Some(carried) = self.data.room(id).and_then(Carried::of_room) {
            self.save(Item::Carried(carried), now);
        }
        self.remove_all(entry::room_keys(id));
    }

    pub(super) fn reset_score(&mut self, boards: &[Scoreboard], now: u64) {
        let items = self.data.score_entries().into_iter().map(|entry| entry.item.clone());
        for item in Vec::from_iter(items) {
            match &item {
                Item::Results(it) if boards.contains(&it.board) => self.remove(item.key()),
                Item::Carried(it) if boards.contains(&it.board) => {
                    self.save(Item::Carried(Carried { cleared: it.total, ..it.clone() }), now);
                }
                _ => {}
            }
        }
    }

    fn withdraw_result(&mut self, id: GameId) {
        for entry in Vec::from_iter(self.data.score_entries().into_iter().cloned()) {
            if let Item::Results(results) = &entry.item
                && results.games.contains(id)
            {
                self.remove(entry.item.key());
                self.put(Entry::new(
                    entry.stamp,
                    entry.date,
                    Item::Results(results.without(id).into()),
                ));
            }
        }
    }
}
