use std::fmt;

use serde::{Serialize, Serializer};
use tricky_tic_tac_toe::game::{Mark, Outcome, Tally};

/// A player's share of the points in a tally of games, and how far it can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score(pub Tally);

impl Score {
    pub fn count(&mut self, outcome: Outcome, side: Mark) {
        self.0.count(outcome, side);
    }

    pub fn games(self) -> u32 {
        self.0.games()
    }

    /// A draw is half a win.
    pub fn percent(self) -> f64 {
        100.0 * (f64::from(self.0.wins) + f64::from(self.0.draws) / 2.0) / f64::from(self.games())
    }

    /// The percentage's error bar, for 95% confidence.
    pub fn margin(self) -> f64 {
        self.margin_over(self.games())
    }

    /// The same, where only so many of the games are distinct, and the rest repeat them.
    pub fn margin_over(self, distinct: u32) -> f64 {
        let Tally { wins, draws, losses } = self.0;
        let (games, mean) = (f64::from(self.games()), self.percent() / 100.0);
        if [wins, draws, losses].contains(&self.games()) {
            // Games that all end alike show no spread. Another ending may still be this common.
            let unseen = 1.0 - 0.05_f64.powf(1.0 / f64::from(distinct));
            return 100.0 * unseen * mean.max(1.0 - mean);
        }
        let variance = (f64::from(wins) + f64::from(draws) / 4.0) / games - mean * mean;
        100.0 * 1.96 * (variance / f64::from(distinct)).sqrt()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} / {} / {}", self.0.wins, self.0.draws, self.0.losses)
    }
}

/// The command's JSON names each count, where a bare tally is an array.
impl Serialize for Score {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Tally { wins, draws, losses } = self.0;
        to.collect_map([("wins", wins), ("draws", draws), ("losses", losses)])
    }
}
