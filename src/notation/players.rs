use std::str::FromStr;

use crate::game::{Mark, UnknownName};
use crate::machine::Level;

/// Who the person plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Opponent {
    /// Another person.
    Friend,
    /// The machine, at this level.
    #[strum(transparent)]
    Machine(Level),
    /// A person at another device.
    Remote,
}

impl Opponent {
    /// A friend, and then each level.
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Friend).chain(Level::ALL.iter().copied().map(Self::Machine))
    }

    /// The name in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Friend => "friend",
            Self::Remote => "remote",
            Self::Machine(level) => level.name(),
        }
    }

    pub(super) const fn is_in_version_1(self) -> bool {
        !matches!(self, Self::Machine(Level::Planner | Level::Expert) | Self::Remote)
    }
}

impl FromStr for Opponent {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let person = [Self::Friend, Self::Remote].into_iter().find(|it| it.name() == name);
        person.map_or_else(|| name.parse().map(Self::Machine), Ok)
    }
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Machine(Level::default())
    }
}

/// Who plays whom. The default is a person as X against `blocker`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Players {
    /// Who the person plays.
    pub opponent: Opponent,
    /// The person's side against the machine.
    pub side: Mark,
}

/// Who plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Seat {
    /// A person at this device.
    Here,
    /// The machine, at this level.
    Machine(Level),
    /// A person at another device.
    Elsewhere,
}

impl Players {
    /// A person on `side`, against `opponent`.
    pub const fn new(opponent: Opponent, side: Mark) -> Self {
        Self { opponent, side }
    }

    /// Who plays `side`.
    pub fn seat(self, side: Mark) -> Seat {
        match self.opponent {
            Opponent::Machine(level) if side != self.side => Seat::Machine(level),
            Opponent::Remote if side != self.side => Seat::Elsewhere,
            _ => Seat::Here,
        }
    }

    /// The level that plays `side`, if the machine does.
    pub fn machine_for(self, side: Mark) -> Option<Level> {
        match self.seat(side) {
            Seat::Machine(level) => Some(level),
            _ => None,
        }
    }
}
