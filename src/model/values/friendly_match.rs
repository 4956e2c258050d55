use serde::{Deserialize, Serialize};

use crate::game::{Mark, Outcome, Tally};

/// Games between two people at one device, until one of them has won so many.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Match {
    pub first_to: u8,
    /// X's.
    pub tally: Tally,
}

impl Match {
    pub const LENGTHS: [u8; 3] = [2, 3, 5];

    pub fn new(first_to: u8) -> Self {
        Self { first_to, tally: Tally::default() }
    }

    /// The match, with one more game counted.
    pub fn after(mut self, outcome: Outcome) -> Self {
        self.tally.count(outcome, Mark::X);
        self
    }

    pub fn wins(self, side: Mark) -> u32 {
        match side {
            Mark::X => self.tally.wins,
            Mark::O => self.tally.losses,
        }
    }

    pub fn winner(self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&side| self.wins(side) >= self.first_to.into())
    }
}
