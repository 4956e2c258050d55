use crate::game::{Mark, Outcome};

/// How the players ended a game that the rules had not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Ending {
    /// They called it a draw.
    AgreedDraw,
    /// This side gave up.
    Resigned(Mark),
}

impl Ending {
    /// The game's result.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::AgreedDraw => Outcome::Draw,
            Self::Resigned(loser) => Outcome::Won(loser.other()),
        }
    }
}
