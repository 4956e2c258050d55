use std::fmt;

use serde::Serialize;
use tricky_tic_tac_toe::game::{Mark, Outcome};

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Tally {
    pub fn count(&mut self, outcome: Outcome, side: Mark) {
        match outcome {
            Outcome::Won(winner) if winner == side => self.wins += 1,
            Outcome::Won(_) => self.losses += 1,
            Outcome::Draw => self.draws += 1,
        }
    }

    pub fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// In percent, with a draw as half a win.
    pub fn score(self) -> f64 {
        100.0 * (self.wins as f64 + self.draws as f64 / 2.0) / self.games() as f64
    }

    /// The score's error bar, for 95% confidence.
    pub fn margin(self) -> f64 {
        let (games, mean) = (self.games() as f64, self.score() / 100.0);
        if [self.wins, self.draws, self.losses].contains(&self.games()) {
            // Games that all end alike show no spread. Another ending may still be this common.
            let unseen = 1.0 - 0.05_f64.powf(1.0 / games);
            return 100.0 * unseen * mean.max(1.0 - mean);
        }
        let variance = (self.wins as f64 + self.draws as f64 / 4.0) / games - mean * mean;
        100.0 * 1.96 * (variance / games).sqrt()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} / {} / {}", self.wins, self.draws, self.losses)
    }
}
