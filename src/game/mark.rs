use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString};

use super::UnknownName;

/// A side, and what it draws on the board. It is written `X` or `O`, and read in either case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Mark {
    /// Moves first.
    #[default]
    X,
    /// Moves second.
    O,
}

impl Mark {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opposing side.
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// The name in links: `x` or `o`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }
}

/// How a game ended. It is written `x`, `o` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Outcome {
    /// This side won.
    Won(Mark),
    /// The board filled with no line on it.
    Draw,
}

impl Outcome {
    /// What the result is worth to `side`: 1 for a win, 0 for a draw, -1 for a loss.
    pub fn value_for(self, side: Mark) -> f64 {
        match self {
            Self::Won(winner) if winner == side => 1.0,
            Self::Won(_) => -1.0,
            Self::Draw => 0.0,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Won(winner) => winner.name(),
            Self::Draw => "draw",
        })
    }
}

impl FromStr for Outcome {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        if text == "draw" { Ok(Self::Draw) } else { text.parse().map(Self::Won) }
    }
}
