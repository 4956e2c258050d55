use strum::{Display, EnumString, VariantNames};

use super::{RulesError, Square, UnknownName};

/// Which squares a strike may fall on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum AtRisk {
    /// Every square. A strike on an empty one is a miss.
    #[default]
    Any,
    /// Only squares that hold a mark.
    Marked,
}

impl AtRisk {
    /// The name in links: `any` or `marked`.
    pub const fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }
}

/// Tricky mode's settings. The default is a 50% chance on any square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "super::serialized::TrickyFields"))]
pub struct Tricky {
    chance: u8,
    at_risk: AtRisk,
}

impl Tricky {
    /// The lowest chance, in percent.
    pub const MIN_CHANCE: u8 = 10;
    /// The highest chance, in percent. At 100% of marked squares no game could end.
    pub const MAX_CHANCE: u8 = 90;

    /// A strike follows `chance` percent of turns, on one of the squares `at_risk`.
    pub const fn new(chance: u8, at_risk: AtRisk) -> Result<Self, RulesError> {
        if chance < Self::MIN_CHANCE || chance > Self::MAX_CHANCE {
            return Err(RulesError::Chance);
        }
        Ok(Self { chance, at_risk })
    }

    /// The chance of a strike after a turn, in percent.
    pub const fn chance(self) -> u8 {
        self.chance
    }

    /// Where a strike may fall.
    pub const fn at_risk(self) -> AtRisk {
        self.at_risk
    }
}

impl Default for Tricky {
    fn default() -> Self {
        Self { chance: 50, at_risk: AtRisk::Any }
    }
}

/// One thing that chance may do after a move, and how likely it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fate {
    /// The square struck, if any is.
    pub strike: Option<Square>,
    /// Its probability. A move's fates add up to 1.
    pub probability: f64,
}
