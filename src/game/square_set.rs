use std::ops::{BitAnd, BitOr, Sub};

use super::{DIRECTIONS, Rules, STRIDE, Square};

/// Enough 64-bit words for every square's index.
const WORDS: usize = (STRIDE as usize).pow(2).div_ceil(64);

/// A set of squares, one bit each. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet([u64; WORDS]);

impl SquareSet {
    /// The set with no squares.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// Whether `square` is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0[word(square)] & bit(square) != 0
    }

    /// This set, and `square` too.
    #[must_use]
    pub const fn with(mut self, square: Square) -> Self {
        self.0[word(square)] |= bit(square);
        self
    }

    /// This set, less `square`.
    #[must_use]
    pub const fn without(mut self, square: Square) -> Self {
        self.0[word(square)] &= !bit(square);
        self
    }

    /// How many squares it holds.
    pub const fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// Whether it holds no square.
    pub const fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    /// Its first square in reading order.
    pub fn first(self) -> Option<Square> {
        self.iter().next()
    }

    /// Its squares in reading order.
    pub const fn iter(self) -> Squares {
        Squares { words: self.0, at: 0, left: self.0[0] }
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
    pub const fn or_if_empty(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }

    /// Adds `square`, or takes it out if it is in.
    pub(crate) const fn toggle(&mut self, square: Square) {
        self.0[word(square)] ^= bit(square);
    }

    /// The squares of a board `size` squares wide, whose top left is at `corner`.
    pub(super) const fn block(corner: Square, size: u8) -> Self {
        let (mut block, mut count) = (Self::EMPTY, 0);
        while count < size * size {
            block.toggle(Square::at(corner.row() + count / size, corner.column() + count % size));
            count += 1;
        }
        block
    }

    /// Every square of a board `size` squares wide.
    pub(super) fn board(size: u8) -> Self {
        static BOARDS: [SquareSet; Rules::MAX_SIZE as usize + 1] = {
            let (mut boards, mut size) = ([SquareSet::EMPTY; _], 0);
            while size < boards.len() {
                boards[size] = SquareSet::block(Square::A1, size as u8);
                size += 1;
            }
            boards
        };
        BOARDS[usize::from(size)]
    }

    #[inline]
    fn combine(self, other: Self, operator: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([operator(a, e), operator(b, f), operator(c, g), operator(d, h)])
    }
}

const fn word(square: Square) -> usize {
    square.index() / 64
}

const fn bit(square: Square) -> u64 {
    1 << (square.index() % 64)
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |own, other| own | other)
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |own, other| own & other)
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |own, other| own & !other)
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
    words: [u64; WORDS],
    /// The word being read, and its bits that are still to come.
    at: usize,
    left: u64,
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        while self.left == 0 {
            self.left = *self.words.get(self.at + 1)?;
            self.at += 1;
        }
        let lowest = self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(Square::from_index(64 * self.at + lowest))
    }
}
