use serde::{Deserialize, Serialize};
use time::Date;

use super::sets::Puzzles;
use super::{daily, lessons};
use crate::model::values::Puzzle;
use crate::model::values::progress::{Exercise, Lesson, Set};

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Daily(Date),
    /// A set, the puzzle's place as it is played, and its index: see [`Puzzles::index_at`].
    Set(Set, usize, usize),
    /// A lesson, and a step of it.
    Lesson(Lesson, usize),
    /// A mistake of the person's.
    Practice,
    /// It came in a link.
    Question,
}

impl Source {
    /// Only a lesson can be had before the puzzles have loaded. A mistake has to be searched for.
    pub fn puzzle(self, puzzles: Option<&Puzzles>) -> Option<Puzzle> {
        let (set, index) = match self {
            Self::Daily(day) => daily::puzzle_of(day),
            Self::Set(set, _, index) => (set, index),
            Self::Lesson(lesson, step) => return lessons::puzzle(lesson, step),
            Self::Practice | Self::Question => return None,
        };
        puzzles?.get(set, index).map(|(puzzle, _)| puzzle)
    }

    /// What solving it completes. A lesson is done with its last step.
    pub fn exercise(self) -> Option<Exercise> {
        match self {
            Self::Daily(day) => Some(Exercise::Daily(day)),
            Self::Set(set, _, index) => Some(Exercise::Puzzle(set, index)),
            Self::Lesson(lesson, step) => {
                (step + 1 == Lesson::STEPS).then_some(Exercise::Lesson(lesson))
            }
            Self::Practice | Self::Question => None,
        }
    }
}
