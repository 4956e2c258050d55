//! The words of the searched games that advice uses, and that a tap explains.

use serde::{Deserialize, Serialize};

use crate::game::{Position, Square};
use crate::machine::Engine;
use crate::machine::question::Answer;
use crate::machine::reason::{Merit, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Term {
    /// A shape's name goes by the length of the game's lines, which is the number.
    Shape(Shape, u8),
    Trap,
    ForcedBlock,
    WinByFours,
    WinByThreats,
    GameThreat,
    ForbiddenSquare,
    FreeMove,
}

impl Term {
    /// Those in the reason for `square`, and in what `answer` says of its worth.
    pub fn of_advice(position: &Position, square: Square, answer: Option<&Answer>) -> Vec<Self> {
        if Engine::of(position.rules()).is_exact() {
            return Vec::new();
        }
        let of_win = answer.and_then(|answer| Self::of_win(position, square, answer));
        Self::of_merit(position, square).into_iter().chain(of_win).collect()
    }

    /// How a move wins, where that is proven and takes more than a trap. Ultimate has no word for it.
    pub fn of_win(position: &Position, square: Square, answer: &Answer) -> Option<Self> {
        let (rules, moves) = (position.rules(), answer.worth_of(square)?.moves_to_win()?);
        let is_by_fours = rules.line() == 5 && answer.by_fours.contains(square);
        (moves > 2 && !rules.variant().has_small_boards()).then_some(if is_by_fours {
            Self::WinByFours
        } else {
            Self::WinByThreats
        })
    }

    fn of_merit(position: &Position, square: Square) -> Option<Self> {
        let rules = position.rules();
        Some(match Merit::of(position, square) {
            Merit::Forks | Merit::StopsFork(_) => Self::Trap,
            Merit::Blocks if Shape::exist_in(rules) => Self::ForcedBlock,
            Merit::Threatens(_) if Shape::exist_in(rules) => Self::Shape(Shape::Four, rules.line()),
            Merit::Makes(shape) | Merit::Prevents(shape, _) | Merit::Prepares(shape, _) => {
                Self::Shape(shape, rules.line())
            }
            Merit::ThreatensGame(_) | Merit::BlocksGame(_) => Self::GameThreat,
            Merit::Forbids(_) => Self::ForbiddenSquare,
            Merit::EarnsFreeMove | Merit::DeniesFreeMove => Self::FreeMove,
            _ => return None,
        })
    }
}
