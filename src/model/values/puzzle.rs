use serde::{Deserialize, Serialize};

use crate::game::{Position, Square, SquareSet};
use crate::notation::Link;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedPuzzle", into = "SavedPuzzle")]
pub struct Puzzle {
    pub start: Position,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Any move that the game's engine finds as good as the best.
    BestMove,
    /// The same, but a review has found one move wrong, and another right.
    Improve {
        played: Square,
        better: Square,
    },
    /// A forced win in so many moves, of which only this one can be the first.
    WinIn(u8, Square),
    /// The same, by continuous fours.
    WinByFours(u8, Square),
    OneOf(SquareSet),
}

impl Goal {
    /// Whether the engine judges each move that is tried.
    pub fn is_judged(self) -> bool {
        matches!(self, Self::BestMove | Self::Improve { .. })
    }
}

#[derive(Serialize, Deserialize)]
struct SavedPuzzle {
    start: Link,
    goal: Goal,
}

impl From<Puzzle> for SavedPuzzle {
    fn from(Puzzle { start, goal }: Puzzle) -> Self {
        Self { start: Link::starting_at(start), goal }
    }
}

impl From<SavedPuzzle> for Puzzle {
    fn from(SavedPuzzle { start, goal }: SavedPuzzle) -> Self {
        Self { start: *start.record.position(), goal }
    }
}
