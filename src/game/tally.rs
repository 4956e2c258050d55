use super::{Mark, Outcome};

/// How many games one player has won, drawn and lost. As an array it is in that order.
///
/// ```
/// use tricky_tic_tac_toe::game::{Mark, Outcome, Tally};
///
/// let mut tally = Tally::default();
/// tally.count(Outcome::Won(Mark::O), Mark::X);
/// tally.count(Outcome::Draw, Mark::X);
/// assert_eq!(tally, Tally { wins: 0, draws: 1, losses: 1 });
/// assert_eq!(tally.reversed(), Tally::from([1, 1, 0]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "[u32; 3]", into = "[u32; 3]"))]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

impl Tally {
    /// Adds a game in which this player had `side`.
    pub fn count(&mut self, outcome: Outcome, side: Mark) {
        let count = match outcome {
            Outcome::Won(winner) if winner == side => &mut self.wins,
            Outcome::Won(_) => &mut self.losses,
            Outcome::Draw => &mut self.draws,
        };
        *count = count.saturating_add(1);
    }

    /// How many games it counts.
    pub const fn games(self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    /// The opponent's tally of the same games.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { wins: self.losses, draws: self.draws, losses: self.wins }
    }
}

impl From<[u32; 3]> for Tally {
    fn from([wins, draws, losses]: [u32; 3]) -> Self {
        Self { wins, draws, losses }
    }
}

impl From<Tally> for [u32; 3] {
    fn from(Tally { wins, draws, losses }: Tally) -> Self {
        [wins, draws, losses]
    }
}
