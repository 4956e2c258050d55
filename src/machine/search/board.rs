//! A position that keeps, as marks come and go, what each empty square would make.

use std::ops::{Add, Sub};

use wide::i16x16;

use super::geometry::{LINES, SQUARES, STEPS};
use super::lookup::{Lanes, LookupTables};
use super::patterns::{Pattern, Threat};
use super::shapes::{Kind, REACH, SHAPES, Window};
use crate::game::{Mark, Position, Square, SquareSet};

/// Stands for a last move that is not known. It is far from every square.
const NOWHERE: u8 = u8::MAX;
/// The low bit of each square in a window that still has its centre.
const AROUND_CENTRE: u32 = 0b01_01_01_01_00_01_01_01_01;

/// The search copies it for each move, so it never has to undo one. Its arrays are indexed
/// by a side's number, which also picks that side's half of a packed word.
#[derive(Clone, Copy)]
pub struct Board {
    pub lookup: &'static LookupTables,
    /// Bit boards of the rows, columns and diagonals, coded as in a [`Window`].
    lines: [u32; LINES],
    /// For each empty square, X's shapes in its four directions, and above them O's.
    shapes: [u32; SQUARES],
    /// For each side and [`Threat`], the squares that make it.
    threats: [[SquareSet; 8]; 2],
    /// The lanes of the empty squares, summed. The sums may wrap, so they are read as unsigned.
    sums: Lanes,
    marks: [SquareSet; 2],
    pub empty: SquareSet,
    near: SquareSet,
    pub mover: Mark,
    /// The rival's last move, and the mover's own.
    pub last_moves: [u8; 2],
    marks_hash: u64,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let middle = (rules.size() - 1) / 2..=rules.size() / 2;
        let is_central = |at: &Square| middle.contains(&at.row()) && middle.contains(&at.column());
        let mut board = Self {
            lookup: LookupTables::of(rules),
            lines: [u32::MAX; LINES],
            shapes: [0; SQUARES],
            threats: Default::default(),
            sums: Default::default(),
            marks: Default::default(),
            empty: rules.squares(),
            near: rules.squares().iter().filter(is_central).collect(),
            mover: position.to_move(),
            last_moves: [NOWHERE; 2],
            marks_hash: 0,
        };
        for square in rules.squares() {
            for (line, place) in board.lookup.geometry.places[square.index()] {
                board.lines[usize::from(line)] ^= 3 << (2 * place);
            }
        }
        for square in rules.squares() {
            board.enter(square);
        }
        for side in Mark::BOTH {
            for square in position.marks(side) {
                board.put(side, square);
            }
        }
        board
    }

    pub fn play(&mut self, square: Square) {
        self.put(self.mover, square);
        self.pass();
        self.last_moves[0] = square.index() as u8;
    }

    pub fn pass(&mut self) {
        self.mover = self.mover.other();
        self.last_moves = [NOWHERE, self.last_moves[0]];
    }

    pub fn follows_null_move(&self) -> bool {
        self.last_moves[0] == NOWHERE
    }

    /// Takes away the mark on `square`.
    pub fn clear(&mut self, square: Square) {
        let side = if self.marks[0].contains(square) { Mark::X } else { Mark::O };
        self.toggle(side, square);
        self.enter(square);
    }

    pub fn hash(&self) -> u64 {
        if self.mover == Mark::X { self.marks_hash } else { !self.marks_hash }
    }

    pub fn occupied(&self) -> SquareSet {
        self.marks[0] | self.marks[1]
    }

    /// The empty squares near enough to a mark, or to the centre, to be worth trying first.
    pub fn near(&self) -> SquareSet {
        self.near & self.empty
    }

    pub fn threats(&self, side: Mark, threat: Threat) -> SquareSet {
        self.threats[side as usize][threat as usize]
    }

    /// The mover's pattern on an empty square, and the rival's.
    pub fn patterns(&self, square: Square) -> [Pattern; 2] {
        self.mover_first(self.patterns_of(self.shapes[square.index()]))
    }

    /// How good the position looks for the mover.
    pub fn evaluate(&self) -> i32 {
        self.lookup.evaluate(&self.mover_first(self.sums))
    }

    /// What a full lane adds to the rating of a move here.
    pub fn priorities(&self) -> Lanes {
        self.lookup.priorities(&self.mover_first(self.sums))
    }

    /// The squares on which `side` could win, after making a four on `square`.
    pub fn wins_after(&self, side: Mark, square: Square) -> SquareSet {
        let mut wins = SquareSet::EMPTY;
        for (direction, step) in STEPS.into_iter().enumerate() {
            let shape = of_side(self.shapes[square.index()], side as usize) >> (4 * direction) & 15;
            if SHAPES[shape].0 >= Kind::Four {
                let window = usize::from(self.window(square, direction));
                let mut growth = self.lookup.shapes.growth[window][side as usize];
                while growth != 0 {
                    let bit = growth.trailing_zeros() as usize;
                    let along = bit + usize::from(bit >= REACH);
                    wins =
                        wins.with(Square::from_index(square.index() + along * step - REACH * step));
                    growth &= growth - 1;
                }
            }
        }
        wins
    }

    fn put(&mut self, side: Mark, square: Square) {
        self.count(square, Sub::sub);
        self.near = self.near | self.lookup.geometry.near[square.index()];
        self.toggle(side, square);
    }

    /// Works out an empty square's shapes afresh, and counts them.
    fn enter(&mut self, square: Square) {
        let shapes = |direction| {
            self.lookup.shapes.of[usize::from(self.window(square, direction))] << (4 * direction)
        };
        self.shapes[square.index()] = (0..4).map(shapes).sum();
        self.count(square, Add::add);
    }

    /// Adds or removes a mark.
    fn toggle(&mut self, side: Mark, square: Square) {
        let at = square.index();
        self.marks[side as usize].toggle(square);
        self.empty.toggle(square);
        self.marks_hash ^= self.lookup.geometry.keys[at][side as usize];
        self.toggle_on_line::<0>(side, at);
        self.toggle_on_line::<1>(side, at);
        self.toggle_on_line::<2>(side, at);
        self.toggle_on_line::<3>(side, at);
    }

    /// Brings the empty squares in line with the mark up to date. Half of the search's
    /// time is spent here, and a constant direction frees registers.
    #[inline(always)]
    fn toggle_on_line<const DIRECTION: usize>(&mut self, side: Mark, at: usize) {
        let LookupTables { geometry, shapes, .. } = self.lookup;
        let (line, place) = geometry.places[at][DIRECTION];
        let line = &mut self.lines[usize::from(line)];
        *line ^= (side as u32 + 1) << (2 * place);
        // Padded once more, so that each neighbour's window starts at its own bit.
        let around = (padded(*line) << (2 * REACH)) >> (2 * place);
        let window = (around >> (2 * REACH)) as u32;
        let mut empty = !(window | window >> 1) & AROUND_CENTRE;
        while empty != 0 {
            let bit = empty.trailing_zeros() as usize;
            empty &= empty - 1;
            let step = STEPS[DIRECTION];
            let neighbour = (at + bit / 2 * step).wrapping_sub(REACH * step) % SQUARES;
            let along = shapes.of[usize::from(without_centre(around >> bit))];
            let old = self.shapes[neighbour];
            let new = old & !(0x000f_000f << (4 * DIRECTION)) | along << (4 * DIRECTION);
            if old == new {
                continue;
            }
            self.shapes[neighbour] = new;
            let (old, new) = (self.patterns_of(old), self.patterns_of(new));
            self.sum(old, Sub::sub);
            self.sum(new, Add::add);
            for side in 0..2 {
                if old[side].threat() != new[side].threat() {
                    self.flip_threat(side, neighbour, old[side]);
                    self.flip_threat(side, neighbour, new[side]);
                }
            }
        }
    }

    /// Adds a square to the sums and the threats, or takes it from them.
    #[inline(always)]
    fn count(&mut self, square: Square, apply: impl Fn(i16x16, i16x16) -> i16x16) {
        let patterns = self.patterns_of(self.shapes[square.index()]);
        self.sum(patterns, apply);
        for (side, pattern) in patterns.into_iter().enumerate() {
            self.flip_threat(side, square.index(), pattern);
        }
    }

    #[inline(always)]
    fn sum(&mut self, patterns: [Pattern; 2], apply: impl Fn(i16x16, i16x16) -> i16x16) {
        let lanes = self.lookup.lanes(patterns);
        self.sums = [apply(self.sums[0], lanes[0]), apply(self.sums[1], lanes[1])];
    }

    fn flip_threat(&mut self, side: usize, at: usize, pattern: Pattern) {
        self.threats[side][pattern.threat()].toggle(Square::from_index(at));
    }

    /// X's and O's, on a square with these shapes.
    #[inline(always)]
    fn patterns_of(&self, shapes: u32) -> [Pattern; 2] {
        [0, 1].map(|side| self.lookup.patterns[of_side(shapes, side)])
    }

    #[inline(always)]
    fn mover_first<T>(&self, [x, o]: [T; 2]) -> [T; 2] {
        if self.mover == Mark::X { [x, o] } else { [o, x] }
    }

    fn window(&self, square: Square, direction: usize) -> Window {
        let (line, place) = self.lookup.geometry.places[square.index()][direction];
        without_centre(padded(self.lines[usize::from(line)]) >> (2 * place))
    }
}

fn of_side(shapes: u32, side: usize) -> usize {
    usize::from((shapes >> (16 * side)) as u16)
}

/// A line with off-board squares after its end, and a window's reach of them before its start.
fn padded(line: u32) -> u64 {
    !(u64::from(!line) << (2 * REACH))
}

fn without_centre(squares: u64) -> Window {
    (squares & 0xff | squares >> 2 & 0xff00) as Window
}
