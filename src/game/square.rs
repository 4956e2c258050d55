use std::fmt::{self, Write};
use std::str::FromStr;

use super::Rules;

/// The four ways that a line can run, as steps of (row, column).
pub(crate) const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// How far apart the indices of two rows are. As a power of two, it makes division a shift.
pub(crate) const STRIDE: u8 = Rules::MAX_SIZE.next_power_of_two();

/// A square, written as its column letter and row number: `a1` is the top left.
///
/// It is the same square on every board large enough to hold it. Squares sort
/// in reading order. Each has a constant, from `Square::A1` to `Square::O15`.
///
/// ```
/// use tricky_tic_tac_toe::game::Square;
///
/// assert_eq!("c2".parse(), Ok(Square::C2));
/// assert_eq!((Square::C2.row(), Square::C2.column()), (1, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Square(u8);

impl Square {
    /// The square at `row` and `column`, both counted from 0, if any board has it.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < Rules::MAX_SIZE && column < Rules::MAX_SIZE {
            Some(Self::at(row, column))
        } else {
            None
        }
    }

    /// Its row, counted from 0 at the top.
    pub const fn row(self) -> u8 {
        self.0 / STRIDE
    }

    /// Its column, counted from 0 at the left.
    pub const fn column(self) -> u8 {
        self.0 % STRIDE
    }

    /// The square so many rows down and columns right, if any board has it.
    pub fn offset(self, rows: i8, columns: i8) -> Option<Self> {
        Self::new(self.row().checked_add_signed(rows)?, self.column().checked_add_signed(columns)?)
    }

    /// The same as [`Self::new`], for a row and a column that are known to fit.
    pub(crate) const fn at(row: u8, column: u8) -> Self {
        Self(row * STRIDE + column)
    }

    /// The square of a 3 by 3 board that has this number in reading order, from 0.
    pub(crate) const fn at_place(place: u8) -> Self {
        Self::at(place / 3, place % 3)
    }

    pub(crate) const fn place(self) -> u8 {
        3 * self.row() + self.column()
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b'a' + self.column()))?;
        write!(f, "{}", self.row() + 1)
    }
}

/// The text is not a square's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a lower-case letter and a number, such as b2")]
#[non_exhaustive]
pub struct NotASquare;

impl FromStr for Square {
    type Err = NotASquare;

    /// Reads exactly what `Display` writes. For a person's typing, see
    /// [`parse_move`](crate::notation::parse_move).
    fn from_str(name: &str) -> Result<Self, NotASquare> {
        let read = || {
            let column = name.bytes().next()?.checked_sub(b'a')?;
            Self::new(name.get(1..)?.parse::<u8>().ok()?.checked_sub(1)?, column)
        };
        read().ok_or(NotASquare)
    }
}
