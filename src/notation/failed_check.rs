use std::fmt;

use crate::machine::Level;

/// What a bot was asked to do in this game, and where it did not.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FailedCheck {
    /// With none, it was asked to make no mistake.
    pub like: Option<Level>,
    /// From 1.
    pub turn: usize,
}

/// Its keys in a link.
impl fmt::Display for FailedCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(level) = self.like {
            write!(f, "like={level}&")?;
        }
        write!(f, "turn={}", self.turn)
    }
}
