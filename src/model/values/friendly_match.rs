use serde::{Deserialize, Serialize};

use super::matchup::{Tally, column};
use crate::game::{Mark, Outcome};

/// Games between two people at one device, until one of them has won so many.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Match {
    pub first_to: u8,
    /// X's wins, the draws, and O's wins.
    pub tally: Tally,
}

impl Match {
    pub const LENGTHS: [u8; 3] = [2, 3, 5];

    pub fn new(first_to: u8) -> Self {
        Self { first_to, tally: Tally::default() }
    }

    /// The match, with one more game counted.
    pub fn after(mut self, outcome: Outcome) -> Self {
        let count = &mut self.tally[column(outcome, Mark::X)];
        *count = count.saturating_add(1);
        self
    }

    pub fn wins(self, side: Mark) -> u32 {
        self.tally[column(Outcome::Won(side), Mark::X)]
    }

    pub fn winner(self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&side| self.wins(side) >= self.first_to.into())
    }
}
