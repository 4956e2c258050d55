//! The puzzles and lessons that there are, and which of them have been solved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::day::Day;
use crate::game::{Rules, Tiebreak, Variant};
use crate::notation::as_text;

pub const GRADES: u8 = 3;

/// The game that a puzzle is set in.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Tricky,
    Misere,
    Vanishing,
    Four,
    Five,
    Ultimate,
}

/// The puzzles of one kind and one grade, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Set {
    pub kind: Kind,
    pub grade: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Lesson {
    Block,
    Fork,
    Centre,
    Lightning,
    Three,
    Sending,
}

/// Something that can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exercise {
    Daily(Day),
    Puzzle(Set, usize),
    Lesson(Lesson),
}

/// How well it was solved, from worse to better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Credit {
    Solved,
    /// A daily puzzle, on its own day and without seeing the answer.
    OnTheDay,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(BTreeMap<Exercise, Credit>);

impl Kind {
    /// The game, leaving lightning aside.
    pub fn rules(self) -> Rules {
        match self {
            Self::Tricky => Rules::default(),
            Self::Misere => Rules::of(Variant::Misere),
            Self::Vanishing => Rules::of(Variant::Vanishing),
            Self::Four => Rules::new(7, 4).expect("a board"),
            Self::Five => Rules::new(9, 5).expect("a board"),
            Self::Ultimate => Rules::of(Variant::Ultimate(Tiebreak::Draw)),
        }
    }
}

impl Set {
    pub fn all() -> impl Iterator<Item = Self> {
        Kind::VARIANTS.iter().flat_map(|&kind| (1..=GRADES).map(move |grade| Self { kind, grade }))
    }

    pub fn name(self) -> String {
        format!("{}-{}", self.kind, self.grade)
    }
}

impl Exercise {
    /// Such as `daily-2027-01-31`, `puzzle-five-3-0` or `lesson-fork`.
    pub fn name(&self) -> String {
        match self {
            Self::Daily(day) => format!("daily-{day}"),
            Self::Puzzle(set, index) => format!("puzzle-{}-{index}", set.name()),
            Self::Lesson(lesson) => format!("lesson-{lesson}"),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Some(match Vec::from_iter(name.split('-'))[..] {
            ["daily", ..] => Self::Daily(Day::read(name.strip_prefix("daily-")?)?),
            ["puzzle", kind, grade, index] => {
                let set = Set { kind: kind.parse().ok()?, grade: grade.parse().ok()? };
                Self::Puzzle(set, index.parse().ok()?)
            }
            ["lesson", lesson] => Self::Lesson(lesson.parse().ok()?),
            _ => return None,
        })
    }
}

as_text!(Exercise, Exercise::name, |name| Exercise::named(name).ok_or("no such exercise"));

impl Progress {
    pub fn set(&mut self, exercise: Exercise, credit: Credit) {
        self.0.insert(exercise, credit);
    }

    pub fn is_solved(&self, exercise: Exercise) -> bool {
        self.0.contains_key(&exercise)
    }

    /// The run of days solved on the day that reaches to today, or to yesterday. It may
    /// also end tomorrow, for someone who has since flown west.
    pub fn streak(&self, Day(today): Day) -> usize {
        let is_kept =
            |&day: &i32| self.0.get(&Exercise::Daily(Day(day))) == Some(&Credit::OnTheDay);
        let last = [today + 1, today, today - 1].into_iter().find(is_kept);
        last.map_or(0, |last| (i32::MIN..=last).rev().take_while(is_kept).count())
    }
}
