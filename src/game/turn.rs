use std::fmt;
use std::str::FromStr;

use super::{NotASquare, Square};

/// A move, and what chance did after it. It is written `b2`, or `b2-a1` with a strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Turn {
    /// The square marked.
    pub square: Square,
    /// The square struck afterwards, if one was.
    pub strike: Option<Square>,
}

impl Turn {
    /// A move with no strike after it.
    pub const fn new(square: Square) -> Self {
        Self { square, strike: None }
    }

    /// The same move, followed by `strike`.
    #[must_use]
    pub const fn with_strike(self, strike: Option<Square>) -> Self {
        Self { strike, ..self }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.square.fmt(f)?;
        self.strike.map_or(Ok(()), |strike| write!(f, "-{strike}"))
    }
}

impl FromStr for Turn {
    type Err = NotASquare;

    fn from_str(text: &str) -> Result<Self, NotASquare> {
        Ok(match text.split_once('-') {
            Some((square, strike)) => {
                Self { square: square.parse()?, strike: Some(strike.parse()?) }
            }
            None => Self::new(text.parse()?),
        })
    }
}

/// Why a turn cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalTurn {
    /// The game has already ended.
    #[error("the game is already over")]
    GameOver,
    /// The square played or struck is not on this board.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// The square played holds a mark.
    #[error("{0} is already taken")]
    Taken(Square),
    /// There is a strike, but tricky mode is off.
    #[error("{0} cannot be struck, because tricky mode is off")]
    NotTricky(Square),
    /// There is a strike after the move that ended the game.
    #[error("{0} cannot be struck, because the game is over")]
    StrikeAfterEnd(Square),
    /// The square struck is empty, and only marked squares are at risk.
    #[error("{0} cannot be struck, because it is empty and only marks are at risk")]
    NotAtRisk(Square),
    /// In ultimate, the move must be in this small board.
    #[error("the move must be in the small board at {0}")]
    WrongBoard(Square),
    /// In ultimate, the square played is in a small board that is won or full.
    #[error("{0} is in a closed board")]
    ClosedBoard(Square),
    /// In ultimate, the square struck is not in the open board that was just played in.
    #[error("{0} cannot be struck, because it is not in an open board that was just played in")]
    OutOfReach(Square),
}
