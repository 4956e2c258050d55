//! Up to three stars for each machine in each game. They are kept with its results.

use crate::game::{Rules, Tally, Variant};
use crate::machine::{Engine, Level};

/// A person's skill is taken over so many of their last games.
pub const RATED_GAMES: usize = 10;

/// What a game against a machine must come to, to count towards a star.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    Win,
    /// The first move decides the game, and the machine may know how.
    WinAsX,
    /// The machine cannot be beaten, or hardly ever. A win counts too.
    Draw,
    /// Anyone can win by lightning. So a win brings only the first star, and the others come at
    /// these skills.
    Skill {
        second: u8,
        third: u8,
    },
}

/// How far the person has come against one machine, under one set of rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stars {
    pub feat: Feat,
    /// How often it has been done.
    times: u32,
    /// How many stars were given outright, by skill or a first win.
    granted: u32,
}

impl Feat {
    /// tests/page/stars.rs tries every game on 3 by 3, to see that each feat can be done.
    pub fn against(level: Level, rules: Rules) -> Self {
        let looks_ahead =
            matches!(level, Level::Planner | Level::Expert | Level::Peacemaker | Level::Perfect);
        let never_slips = matches!(level, Level::Peacemaker | Level::Perfect);
        if rules.tricky().is_some() {
            return Self::under_lightning(level, rules);
        } else if !looks_ahead {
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

    fn under_lightning(level: Level, rules: Rules) -> Self {
        match level {
            _ if !Engine::of(rules).is_exact() => Self::Win,
            Level::Planner => Self::Skill { second: 55, third: 70 },
            Level::Expert => Self::Skill { second: 70, third: 85 },
            Level::Perfect => Self::Skill { second: 80, third: 95 },
            _ => Self::Win,
        }
    }

    pub fn stars_for(self, skill: u8) -> u32 {
        match self {
            Self::Skill { third, .. } if skill >= third => Stars::MOST,
            Self::Skill { second, .. } if skill >= second => 2,
            _ => 0,
        }
    }
}

impl Stars {
    pub const MOST: u32 = 3;

    /// The tally is of the games that could be feats.
    pub fn new(feat: Feat, Tally { wins, draws, .. }: Tally, granted: u32) -> Self {
        let times = if feat == Feat::Draw { wins.saturating_add(draws) } else { wins };
        Self { feat, times, granted }
    }

    /// The first feat brings a star, and then every second one does.
    pub fn count(self) -> u32 {
        self.times.div_ceil(2).max(self.granted).min(Self::MOST)
    }

    /// Whether the next star takes one more feat, and not two.
    pub fn is_one_away(self) -> bool {
        self.skill_for_next().is_none() && self.times.is_multiple_of(2)
    }

    /// The skill that brings another star, if any does.
    pub fn skill_for_next(self) -> Option<u8> {
        match (self.feat, self.count()) {
            (Feat::Skill { second, .. }, 0 | 1) => Some(second),
            (Feat::Skill { third, .. }, 2) => Some(third),
            _ => None,
        }
    }
}
