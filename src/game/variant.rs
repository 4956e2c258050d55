use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString, VariantNames};

use super::UnknownName;

/// Which game is played. Each one combines with tricky mode.
///
/// It is written as its [name](Self::name), or as `ultimate-boards` with that tie-break.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Variant {
    /// Whoever completes a line wins.
    #[default]
    Standard,
    /// On 3 by 3, whoever completes a line loses.
    Misere,
    /// On 3 by 3, a side holds three marks at most: with a fourth, its oldest goes.
    Vanishing,
    /// Nine small boards form a large one, and each move names the board for the next.
    Ultimate(Tiebreak),
}

/// How ultimate ends when every small board is closed, with no line of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Tiebreak {
    /// It is a draw.
    #[default]
    Draw,
    /// Whoever has won more boards wins.
    Boards,
}

impl Tiebreak {
    /// The name in links.
    pub const fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }
}

impl Variant {
    /// Every game, with its usual options.
    pub const ALL: &[Self] =
        &[Self::Standard, Self::Misere, Self::Vanishing, Self::Ultimate(Tiebreak::Draw)];

    /// The name in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Misere => "misere",
            Self::Vanishing => "vanishing",
            Self::Ultimate(_) => "ultimate",
        }
    }

    /// Whether the board is made of small boards, each won by a line of its own.
    pub(crate) const fn has_small_boards(self) -> bool {
        match self {
            Self::Ultimate(_) => true,
            Self::Standard | Self::Misere | Self::Vanishing => false,
        }
    }

    /// Whether a side's oldest mark goes as it plays on, so that the board never fills.
    pub(crate) const fn marks_vanish(self) -> bool {
        match self {
            Self::Vanishing => true,
            Self::Standard | Self::Misere | Self::Ultimate(_) => false,
        }
    }

    /// Whether a move can only help its player: it takes a square from the other side, and opens
    /// no win to them. Tactics can then be read from the lines, without trying each move.
    pub(crate) const fn moves_never_harm(self) -> bool {
        match self {
            Self::Standard => true,
            Self::Misere | Self::Vanishing | Self::Ultimate(_) => false,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ultimate(Tiebreak::Boards) => "ultimate-boards",
            Self::Standard | Self::Misere | Self::Vanishing | Self::Ultimate(Tiebreak::Draw) => {
                self.name()
            }
        })
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let mut all = Self::ALL.iter().copied().chain([Self::Ultimate(Tiebreak::Boards)]);
        all.find(|variant| variant.to_string() == text).ok_or_else(|| UnknownName::new(text))
    }
}
