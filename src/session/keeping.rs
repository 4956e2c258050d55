//! Keeps the shelf in step with the game on the board, and with other tabs.

use rand::Rng;

use super::save::Save;
use super::{Game, Session, Shelf};

/// The game that this tab kept last, until another tab's save shows whether it got through.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Unconfirmed {
    game: Game,
    was_counted: bool,
}

impl Session {
    /// Carries on from the last visit.
    pub fn from_save(Save { settings, shelf }: Save) -> Self {
        let game = shelf.games.first().cloned();
        let game = game.unwrap_or_else(|| Game::new(settings.rules, Default::default()));
        Self { game, settings, shelf, ..Self::default() }
    }

    /// Takes in what another tab has saved. Two tabs that save at the same moment
    /// write over each other, so this puts back what is missing, and says if it did.
    pub fn adopt(&mut self, shelf: Shelf) -> bool {
        self.shelf = shelf;
        let Some(Unconfirmed { game, was_counted }) = self.unconfirmed.take() else { return false };
        let is_missing = self.shelf.game(game.id).is_none_or(|kept| was_counted && !kept.is_scored);
        if is_missing {
            self.shelve(game, was_counted);
        }
        is_missing
    }

    /// Saves the game on the board, which was `before` until the last action.
    pub(super) fn keep_game(&mut self, before: &Game, dice: &mut impl Rng) {
        if self.game.id == 0 || self.has_parted_from_kept_copy(before) {
            self.game.id = dice.next_u32().max(1);
        }
        let is_counted = !self.game.is_scored && self.game.outcome().is_some();
        self.game.is_scored |= is_counted;
        self.shelve(self.game.clone(), is_counted);
    }

    /// Whether both are worth keeping: the copy had finished and this is a second
    /// try, or another tab has played on from `before`.
    fn has_parted_from_kept_copy(&self, before: &Game) -> bool {
        self.shelf.game(self.game.id).is_some_and(|kept| {
            let turns = kept.record.turns();
            let is_second_try = kept.outcome().is_some() && turns != self.game.record.turns();
            is_second_try || (kept.id == before.id && turns != before.record.turns())
        })
    }

    fn shelve(&mut self, game: Game, was_counted: bool) {
        self.shelf.keep(&game);
        if was_counted {
            self.shelf.scores.count(&game);
        }
        if !game.is_blank() {
            self.unconfirmed = Some(Unconfirmed { game, was_counted });
        }
    }
}
