use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

/// Tells a game from others with the same moves. It is written as up to 16 hex digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct GameId(pub(crate) u64);

impl GameId {
    /// The identity that `name` stands for. Any text stands for one.
    pub fn named(name: &str) -> Self {
        // FNV-1a, which unlike the standard hasher is the same in every release.
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        name.parse().unwrap_or_else(|_| Self(name.bytes().fold(0xcbf2_9ce4_8422_2325, mix)))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    /// Reads hex digits. For any other text, see [`Self::named`].
    fn from_str(hex: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(hex, 16).map(Self)
    }
}
