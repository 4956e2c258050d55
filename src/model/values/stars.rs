//! Up to three stars for each machine in each game. They follow from the saved results.

use crate::game::{Rules, Tally, Variant};
use crate::machine::Level;

/// What a game against a machine must come to, to count towards a star.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    Win,
    /// The first move decides the game, and the machine may know how.
    WinAsX,
    /// The machine cannot be beaten, or hardly ever. A win counts too.
    Draw,
}

/// How far the person has come against one machine, under one set of rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stars {
    pub feat: Feat,
    /// How often it has been done.
    times: u32,
}

impl Feat {
    /// tests/page/stars.rs tries every game on 3 by 3, to see that each feat can be done.
    pub fn against(level: Level, rules: Rules) -> Self {
        let looks_ahead =
            matches!(level, Level::Planner | Level::Expert | Level::Peacemaker | Level::Perfect);
        let never_slips = matches!(level, Level::Peacemaker | Level::Perfect);
        if rules.tricky().is_some() || !looks_ahead {
            return Self::Win;
        }
        match (rules.variant(), rules.size(), rules.line()) {
            (Variant::Vanishing, ..) if never_slips => Self::WinAsX,
            (_, 3, _) if never_slips => Self::Draw,
            // With best play these boards are known draws, and then known wins for X.
            (Variant::Standard, 4..=5, 4) | (Variant::Standard, 5..=8, 5) => Self::Draw,
            (Variant::Standard, 4.., 3..=4) => Self::WinAsX,
            _ => Self::Win,
        }
    }
}

impl Stars {
    pub const MOST: u32 = 3;

    /// `unaided` is the score of the games played with no help.
    pub fn new(feat: Feat, Tally { wins, draws, .. }: Tally) -> Self {
        Self { feat, times: if feat == Feat::Draw { wins.saturating_add(draws) } else { wins } }
    }

    /// The first feat brings a star, and then every second one does.
    pub fn count(self) -> u32 {
        self.times.div_ceil(2).min(Self::MOST)
    }

    /// Whether the next star takes one more feat, and not two.
    pub fn is_one_away(self) -> bool {
        self.times.is_multiple_of(2)
    }
}
