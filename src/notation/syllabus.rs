//! The sets of puzzles and the lessons that there are, by the names that links and saves give them.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::game::{Rules, Tiebreak, Variant};
use crate::machine::idea::Idea;

/// The game that a puzzle is set in.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// Its grades are to win, to block, to fork, and to stop a fork.
    Classic,
    Tricky,
    /// Each grade is one [`Idea`], under lightning.
    Idea,
    Misere,
    Vanishing,
    Four,
    Five,
    /// Five in a row on the full board, won by continuous fours.
    Gomoku,
    Ultimate,
}

/// The puzzles of one kind and one grade, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Set {
    pub kind: Kind,
    pub grade: u8,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Lesson {
    Block,
    Fork,
    Centre,
    Lightning,
    Three,
    Sending,
    // These three teach the ideas.
    ForkInStorm,
    Tempo,
    Guard,
}

impl Kind {
    /// The easiest first.
    pub fn sets(self) -> impl Iterator<Item = Set> {
        let grades = if self == Self::Classic { 4 } else { 3 };
        (1..=grades).map(move |grade| Set { kind: self, grade })
    }

    /// The game, leaving lightning aside.
    pub fn rules(self) -> Rules {
        match self {
            Self::Classic | Self::Tricky | Self::Idea => Rules::default(),
            Self::Misere => Rules::of(Variant::Misere),
            Self::Vanishing => Rules::of(Variant::Vanishing),
            Self::Four => Rules::new(7, 4).expect("a board"),
            Self::Five => Rules::new(9, 5).expect("a board"),
            Self::Gomoku => Rules::new(15, 5).expect("a board"),
            Self::Ultimate => Rules::of(Variant::Ultimate(Tiebreak::Draw)),
        }
    }
}

impl Lesson {
    /// How many questions each has.
    pub const STEPS: usize = 2;

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn idea(self) -> Option<Idea> {
        match self {
            Self::Tempo => Some(Idea::Tempo),
            Self::ForkInStorm => Some(Idea::Fork),
            Self::Guard => Some(Idea::Guard),
            _ => None,
        }
    }
}

impl Set {
    pub fn all() -> impl Iterator<Item = Self> {
        Kind::VARIANTS.iter().flat_map(|kind| kind.sets())
    }

    pub fn of_idea(idea: Idea) -> Self {
        Self { kind: Kind::Idea, grade: idea as u8 + 1 }
    }

    pub fn idea(self) -> Option<Idea> {
        Idea::VARIANTS.iter().copied().find(|&idea| Self::of_idea(idea) == self)
    }

    pub fn name(self) -> String {
        format!("{}-{}", self.kind, self.grade)
    }

    /// The one after it in its track, or else the first of the next track.
    pub fn next(self) -> Option<Self> {
        Self::all().find(|&set| set > self)
    }
}
