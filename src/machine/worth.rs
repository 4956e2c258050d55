use super::{MoveValue, Odds};
use crate::game::Square;

/// What a move is worth to the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Worth {
    /// The square played.
    pub square: Square,
    /// The chance of winning minus the chance of losing.
    pub value: f64,
    /// How the value is known.
    pub basis: Basis,
}

/// How far a move's value can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Basis {
    /// The game is solved.
    Exact {
        /// The chance of a draw.
        draw: f64,
        /// As for [`MoveValue::turns_left`].
        turns_left: Option<u8>,
    },
    /// The rules or a search proved the result.
    Proven {
        /// The most turns that the game then lasts, this one included.
        turns_left: u8,
    },
    /// It is a search's best guess.
    Estimate,
}

impl Worth {
    /// The mover's odds, where they are exact.
    pub fn odds(self) -> Option<Odds> {
        match self.basis {
            Basis::Exact { draw, .. } => Some(Odds::new(self.value, draw)),
            _ => None,
        }
    }

    /// Whether it is known to win, with best play.
    pub fn is_sure_win(self) -> bool {
        self.known_value() == Some(1.0)
    }

    /// Whether it is known to favour neither side, with best play.
    pub fn is_sure_draw(self) -> bool {
        self.known_value() == Some(0.0)
    }

    /// Whether it is known to lose, against best play.
    pub fn is_sure_loss(self) -> bool {
        self.known_value() == Some(-1.0)
    }

    /// Where a search has proven a winner, the most moves that the winner needs.
    #[doc(hidden)]
    pub fn moves_to_win(self) -> Option<u8> {
        match self.basis {
            Basis::Proven { turns_left } if self.is_sure_win() => Some(turns_left.div_ceil(2)),
            Basis::Proven { turns_left } if self.is_sure_loss() => Some(turns_left / 2),
            _ => None,
        }
    }

    fn known_value(self) -> Option<f64> {
        (self.basis != Basis::Estimate).then_some(self.value)
    }

    /// Its value, but with a sure result beyond any estimate, and the further the sooner it comes.
    pub fn rank(self) -> f64 {
        match self.basis {
            Basis::Proven { turns_left } | Basis::Exact { turns_left: Some(turns_left), .. } => {
                self.value * (1.0 + 1.0 / f64::from(turns_left.max(1)))
            }
            _ => self.value,
        }
    }
}

impl From<MoveValue> for Worth {
    fn from(MoveValue { square, odds, turns_left }: MoveValue) -> Self {
        Self { square, value: odds.value(), basis: Basis::Exact { draw: odds.draw(), turns_left } }
    }
}
