use strum::VariantArray;
use time::Date;

use super::sets::Puzzles;
use super::{daily, lessons};
use crate::model::values::Puzzle;
use crate::model::values::progress::{Exercise, Lesson, Set};

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Daily(Date),
    Set(Set, usize),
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
            Self::Set(set, index) => (set, index),
            Self::Lesson(lesson, step) => return lessons::puzzle(lesson, step),
            Self::Practice | Self::Question => return None,
        };
        puzzles?.get(set, index).map(|(puzzle, _)| puzzle)
    }

    /// What solving it completes. A lesson is done with its last step.
    pub fn exercise(self) -> Option<Exercise> {
        match self {
            Self::Daily(day) => Some(Exercise::Daily(day)),
            Self::Set(set, index) => Some(Exercise::Puzzle(set, index)),
            Self::Lesson(lesson, step) => {
                (step + 1 == Lesson::STEPS).then_some(Exercise::Lesson(lesson))
            }
            Self::Practice | Self::Question => None,
        }
    }

    pub fn next(self) -> Option<Self> {
        match self {
            Self::Set(set, index) => Some(Self::Set(set, index + 1)),
            Self::Lesson(lesson, step) if step + 1 < Lesson::STEPS => {
                Some(Self::Lesson(lesson, step + 1))
            }
            Self::Lesson(lesson, _) => {
                Lesson::VARIANTS.iter().find(|&&it| it > lesson).map(|&next| Self::Lesson(next, 0))
            }
            Self::Practice => Some(self),
            Self::Daily(_) | Self::Question => None,
        }
    }
}
