use serde::{Deserialize, Serialize};

use crate::game::{Mark, Outcome};

/// How the players ended a game that the rules had not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    AgreedDraw,
    Resigned(Mark),
}

impl Ending {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::AgreedDraw => Outcome::Draw,
            Self::Resigned(loser) => Outcome::Won(loser.other()),
        }
    }
}
