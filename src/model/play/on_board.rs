//! Leaving a game, and coming back to it: after a reload, or with Back.

use serde::{Deserialize, Serialize};

use super::{Context, Effect, Origin, PAUSE_MS, Play};
use crate::game::Record;
use crate::model::values::Game;
use crate::notation::{GameId, Link, Players};

/// A game, and how it came to be on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OnBoard {
    pub game: Game,
    origin: Origin,
    way_back: Option<GameId>,
}

impl OnBoard {
    pub fn of(game: Game) -> Self {
        Self { game, origin: Origin::Here, way_back: None }
    }

    /// Whether it has a bare address, and `last` is a game that has been started since.
    pub fn gives_way_to(&self, last: &Game) -> bool {
        let is_bare =
            self.origin == Origin::Here && self.game.is_blank() && !self.game.is_by_link();
        is_bare
            && !(last.is_blank()
                && last.has_setup_of(&self.game)
                && last.series.meeting == self.game.series.meeting)
    }
}

impl Play {
    pub fn on_board(&self) -> OnBoard {
        OnBoard { game: self.game.clone(), origin: self.origin, way_back: self.way_back }
    }

    pub(super) fn come_back(&mut self, board: OnBoard, context: &mut Context) {
        let OnBoard { game: left, origin, way_back } = board;
        let is_loading = self.game.id == GameId::default();
        self.game = match context.past.game(left.id) {
            Some(saved) => as_it_stands(left, saved),
            None if context.past.was_deleted(left.id) => {
                let players = if left.is_remote() { Players::default() } else { left.players() };
                Game::from_link(left.id, Link::new(Record::new(left.rules()), players))
            }
            None => left,
        };
        (self.origin, self.way_back, self.last_tap) = (origin, way_back, None);
        // Otherwise two tabs that opened on a blank game would make one game of their two.
        if self.game.is_blank() && !self.game.is_by_link() {
            self.game.id = context.fresh_id();
        }
        self.effects.push(Effect::Replaced);
        // Loading the page on a blank game writes nothing, so the next visit is a first one too.
        if !(is_loading && self.game.is_blank()) {
            self.save();
        }
        self.changed(PAUSE_MS);
    }
}

/// The saved copy is the later one, unless storage was too full to take the last moves.
fn as_it_stands(left: Game, saved: &Game) -> Game {
    let (turns, saved_turns) = (left.record.turns(), saved.record.turns());
    let goes_further = turns.len() > saved_turns.len() && turns.starts_with(saved_turns);
    match (left.outcome(), saved.outcome()) {
        // A finished game is saved once, so only the tab knows how much of it is undone.
        (Some(_), Some(_)) if turns == saved_turns => saved.at(left.cursor()),
        (Some(_), None) if !left.is_remote() => left,
        (None, None) if goes_further && !left.is_remote() => left,
        _ => saved.clone(),
    }
}
