use super::game::Game;
use crate::game::{Events, Mark, Outcome};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Mark(Mark),
    Strike,
    Win,
    Loss,
    Draw,
}

impl Sound {
    /// The sounds of a turn, in order.
    pub fn of(events: Events, game: &Game) -> impl Iterator<Item = Self> + use<> {
        Self::of_move(events).chain(events.ended.map(|outcome| Self::of_result(outcome, game)))
    }

    /// The same, but for the result.
    pub fn of_move(events: Events) -> impl Iterator<Item = Self> {
        [Self::Mark(events.mover)].into_iter().chain(events.struck.map(|_| Self::Strike))
    }

    pub fn of_result(outcome: Outcome, game: &Game) -> Self {
        match outcome {
            Outcome::Draw => Self::Draw,
            Outcome::Won(_) if game.is_won_here() => Self::Win,
            Outcome::Won(_) => Self::Loss,
        }
    }
}
