use std::ops::{BitAnd, BitOr, Sub};

use super::{DIRECTIONS, Rules, Square};

/// A set of squares, one bit each. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(u128);

impl SquareSet {
    /// The set with no squares.
    pub const EMPTY: Self = Self(0);

    /// Whether `square` is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & bit(square) != 0
    }

    /// This set, and `square` too.
    #[must_use]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | bit(square))
    }

    /// This set, less `square`.
    #[must_use]
    pub const fn without(self, square: Square) -> Self {
        Self(self.0 & !bit(square))
    }

    /// How many squares it holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its first square in reading order.
    pub fn first(self) -> Option<Square> {
        self.iter().next()
    }

    /// Its squares in reading order.
    pub const fn iter(self) -> Squares {
        Squares { low: self.0 as u64, high: (self.0 >> 64) as u64 }
    }

    /// The squares of this set that pass `test`.
    pub(crate) fn filter(self, test: impl Fn(Square) -> bool) -> Self {
        self.iter().filter(|&square| test(square)).collect()
    }

    /// Whether it would have `length` squares in a row through `square`, with that one in it.
    pub(super) fn has_line_through(self, square: Square, length: u8) -> bool {
        let run = |rows: i8, columns: i8| {
            let is_in = |step: &i8| {
                square.offset(rows * step, columns * step).is_some_and(|s| self.contains(s))
            };
            (1..).take_while(is_in).count()
        };
        DIRECTIONS
            .iter()
            .any(|&(rows, columns)| 1 + run(rows, columns) + run(-rows, -columns) >= length.into())
    }

    /// This set, unless it is empty; then `fallback`.
    #[must_use]
    pub const fn or(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }

    /// The squares in this set or in `other`, but not in both.
    pub(crate) const fn toggled(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// The set whose bits are these, the low half first.
    pub(crate) const fn from_halves([low, high]: [u64; 2]) -> Self {
        Self((high as u128) << 64 | low as u128)
    }

    /// The same shape, moved so that `a1` is at `corner`. It must fit there.
    pub(super) const fn moved_to(self, corner: Square) -> Self {
        Self(self.0 << corner.index())
    }

    /// Every square of a board `size` squares wide.
    pub(super) fn board(size: u8) -> Self {
        const BOARDS: [u128; Rules::MAX_SIZE as usize + 1] = {
            let (mut boards, mut size) = ([0; _], 1);
            while size < boards.len() {
                boards[size] = (boards[size - 1] << 1 | boards[size - 1]) << Rules::MAX_SIZE;
                boards[size] |= (1 << size) - 1;
                size += 1;
            }
            boards
        };
        Self(BOARDS[usize::from(size)])
    }
}

/// Shifts within one half, because a 128-bit shift is a slow library call in wasm.
const fn bit(square: Square) -> u128 {
    let low = (1u64 << (square.index() % 64)) as u128;
    if square.index() < 64 { low } else { low << 64 }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        self.iter()
    }
}

/// The iterator over a [`SquareSet`].
#[derive(Clone, Debug)]
pub struct Squares {
    low: u64,
    high: u64,
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let take_lowest = |half: &mut u64, first: u32| {
            let lowest = half.trailing_zeros();
            *half &= half.checked_sub(1)?;
            Some(Square::from_index((first + lowest) as usize))
        };
        take_lowest(&mut self.low, 0).or_else(|| take_lowest(&mut self.high, 64))
    }
}
