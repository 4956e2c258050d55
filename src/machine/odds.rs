use crate::game::{Mark, Outcome};

/// One side's chances of a win, a draw and a loss. They add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Odds {
    value: f64,
    draw: f64,
}

impl Odds {
    pub(crate) const fn new(value: f64, draw: f64) -> Self {
        // Adding zero turns -0, which would print with its sign, into 0.
        Self { value: value + 0.0, draw }
    }

    /// The odds of a finished game, for `side`.
    pub(super) fn certain(outcome: Outcome, side: Mark) -> Self {
        Self::new(outcome.value_for(side), f64::from(outcome == Outcome::Draw))
    }

    /// The chance of winning minus the chance of losing, from -1 to 1.
    pub const fn value(self) -> f64 {
        self.value
    }

    /// The chance of winning.
    pub const fn win(self) -> f64 {
        ((1.0 - self.draw + self.value) / 2.0).max(0.0)
    }

    /// The chance of a draw.
    pub const fn draw(self) -> f64 {
        self.draw
    }

    /// The chance of losing.
    pub const fn loss(self) -> f64 {
        self.reversed().win()
    }

    /// The same odds, for the other side.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self::new(-self.value, self.draw)
    }
}
