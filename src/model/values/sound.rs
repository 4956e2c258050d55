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
        let result = events.ended.map(|outcome| Self::of_result(outcome, game));
        [Some(Self::Mark(events.mover)), events.struck.map(|_| Self::Strike), result]
            .into_iter()
            .flatten()
    }

    pub fn of_result(outcome: Outcome, game: &Game) -> Self {
        match outcome {
            Outcome::Draw => Self::Draw,
            Outcome::Won(_) if game.is_won_here() => Self::Win,
            Outcome::Won(_) => Self::Loss,
        }
    }
}
