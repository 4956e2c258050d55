//! The rival, whose slips are a person's. It thinks of only a few moves, most likely near the marks,
//! and looks only so far ahead. One dial sets all of that.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, RngExt};

use super::heuristics;
use super::level::POSITIONS;
use crate::game::{Mark, Position, Square, SquareSet, UnknownName};

/// Between these strengths it sees more and more forks coming.
const BLIND_TO_FORKS: u8 = 8;
const SURE_OF_FORKS: u8 = 19;
/// The share of threats that it sees at its weakest.
const WEAKEST_BLOCKS: f64 = 0.9;
/// How strongly it comes to prefer the squares near the marks.
const FOCUS: f64 = 1.6;

/// How well the rival plays, from 1 to 20. It is the same on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Strength(u8);

impl Strength {
    /// A little weaker than [`Level::Blocker`](super::Level::Blocker).
    pub const MIN: Self = Self(1);
    /// It plays as [`Level::Perfect`](super::Level::Perfect) does.
    pub const MAX: Self = Self(20);

    /// The strength that is nearest to `number`.
    pub fn nearest(number: i32) -> Self {
        Self(number.clamp(Self::MIN.0.into(), Self::MAX.0.into()) as u8)
    }

    /// From 1 to 20.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// How many positions it searches.
    pub(super) fn positions(self) -> u64 {
        const GROWTH: f64 = 2.2;
        (POSITIONS as f64 / GROWTH.powi((Self::MAX.0 - self.0).into())) as u64
    }

    /// The moves that it thinks of.
    pub(super) fn noticed(self, position: &Position, rng: &mut impl Rng) -> SquareSet {
        let legal = position.legal_moves();
        if self == Self::MAX {
            return legal;
        }
        let among = if rng.random_bool(self.share(BLIND_TO_FORKS, SURE_OF_FORKS)) {
            heuristics::tactical(position)
        } else if self > Self::MIN || rng.random_bool(WEAKEST_BLOCKS) {
            heuristics::blocker(position)
        } else {
            position.winning_moves(position.to_move()).or_if_empty(legal)
        };
        // Each step multiplies the number of moves, so that steps are alike on any board.
        let attention = self.share(Self::MIN.0, Self::MAX.0);
        let count = ((legal.len() as f64).powf(attention) + rng.random::<f64>()) as usize;
        let obscurity = |it| rng.random::<f64>() * distance(position, it).powf(FOCUS * attention);
        let mut moves = Vec::from_iter(among.iter().map(obscurity).zip(among));
        moves.sort_by(|a, b| a.0.total_cmp(&b.0));
        moves.into_iter().take(count).map(|(_, square)| square).collect()
    }

    /// It rises from 0 at the first of these strengths to 1 at the second.
    fn share(self, from: u8, to: u8) -> f64 {
        f64::from(self.0.clamp(from, to) - from) / f64::from(to - from)
    }
}

/// In squares, to the nearest mark.
fn distance(position: &Position, square: Square) -> f64 {
    let steps =
        |to: Square| to.row().abs_diff(square.row()).max(to.column().abs_diff(square.column()));
    let marks = position.marks(Mark::X) | position.marks(Mark::O);
    marks.iter().map(steps).min().unwrap_or(1).into()
}

/// Where a new player starts.
impl Default for Strength {
    fn default() -> Self {
        Self(4)
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Strength {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let strength = text.parse().map(Self).ok();
        strength
            .filter(|it| (Self::MIN..=Self::MAX).contains(it))
            .ok_or_else(|| UnknownName::new(text))
    }
}
