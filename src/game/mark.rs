use std::fmt;

/// A side, and what it draws on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Moves first.
    #[default]
    X,
    /// Moves second.
    O,
}

impl Mark {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opposing side.
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// The name in links: `x` or `o`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Won(Mark),
    /// The board filled with no line on it.
    Draw,
}

impl Outcome {
    /// What the result is worth to `side`: 1 for a win, 0 for a draw, -1 for a loss.
    pub fn value_for(self, side: Mark) -> f64 {
        match self {
            Self::Won(winner) if winner == side => 1.0,
            Self::Won(_) => -1.0,
            Self::Draw => 0.0,
        }
    }
}
