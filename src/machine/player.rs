use std::fmt;
use std::str::FromStr;

use super::cards::Cards;
use super::{Engine, Level, Plan, Solution, best_by};
use crate::game::{Position, Rules, SquareSet, UnknownName};

/// A machine whose play depends on the position alone. It is written as a level's name, as
/// `cards:win.block`, or as `minimax`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Player {
    /// One of the page's opponents.
    Level(Level),
    /// A bot of cards.
    Cards(Cards),
    /// It makes the move that [minimax](super::minimax) finds.
    Minimax,
}

impl Player {
    /// Whether it knows this game.
    pub fn plays(self, rules: Rules) -> bool {
        match self {
            Self::Level(level) => level.plays(rules),
            Self::Cards(_) => Cards::plays(rules),
            Self::Minimax => Engine::of(rules) == Engine::Solver,
        }
    }

    /// The squares that it would consider.
    pub fn plan(self, position: &Position) -> Plan {
        match self {
            Self::Level(level) => level.plan(position),
            Self::Cards(cards) => Plan::Pick(cards.squares(position)),
            Self::Minimax => Plan::Pick(first_of_the_best(position)),
        }
    }
}

/// The solver has minimax's values to hand. Unlike perfect play, minimax is in no hurry to win.
fn first_of_the_best(position: &Position) -> SquareSet {
    let solution = Solution::quick(position.rules());
    let value = |square| Some(solution?.move_value(position, square)?.odds.value());
    let best = best_by(position.legal_moves(), &|square| value(square).unwrap_or_default());
    best.first().into_iter().collect()
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Cards(cards) => write!(f, "cards:{cards}"),
            Self::Minimax => f.write_str("minimax"),
        }
    }
}

impl FromStr for Player {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        match text.strip_prefix("cards:") {
            Some(cards) => cards.parse().map(Self::Cards),
            None if text == "minimax" => Ok(Self::Minimax),
            None => text.parse().map(Self::Level),
        }
    }
}
