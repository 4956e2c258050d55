//! Puts moves in order, the most promising first.

use super::board::Board;
use super::geometry::{OFFSETS, SQUARES};
use super::tree::TURN;
use super::weights::LANE_SCALE;
use crate::game::{Mark, Square, SquareSet};

/// The history heuristic: for each side and square, how well that move has done in this search.
pub struct History([[i32; SQUARES]; 2]);

impl History {
    /// The most that history can add to a move's rating, times `DIVISOR`.
    const LIMIT: i32 = 1024;
    const DIVISOR: i32 = 3;

    pub fn new() -> Self {
        Self([[0; SQUARES]; 2])
    }

    /// Notes that `best` did better than the other moves `tried`.
    pub fn update(&mut self, side: Mark, best: Square, tried: SquareSet, depth: i32) {
        let reward = Self::LIMIT.min(28 * depth / TURN);
        for square in tried {
            let change = if square == best { reward } else { -reward / 2 };
            let entry = &mut self.0[side as usize][square.index()];
            *entry += change - *entry * change.abs() / Self::LIMIT;
        }
    }
}

/// Yields moves best first. Few are asked for, so they are picked and not sorted.
pub struct MovePicker {
    /// Each is its rating, with its square in the low byte.
    rated: [i32; SQUARES],
    len: usize,
    top: Option<i32>,
}

impl MovePicker {
    pub fn new(board: &Board, squares: SquareSet, history: &History) -> Self {
        let ratings = &board.lookup.ratings[usize::from(board.is_fork_threatened())];
        let offsets = board.last_moves.map(|at| &board.lookup.geometry.offsets[usize::from(at)]);
        let priorities = board.priorities();
        let mut moves = Self { rated: [0; SQUARES], len: 0, top: None };
        for square in squares {
            let (at, patterns) = (square.index(), board.patterns(square));
            let pattern = |role: usize| ratings.patterns[patterns[role].index()][role];
            let offset =
                |last: usize| ratings.offsets[last][usize::from(offsets[last][at]) % OFFSETS];
            let fixed = [pattern(0), pattern(1), offset(0), offset(1)].map(i32::from);
            let lanes = board.lookup.lanes(patterns);
            let weighed = lanes[0].dot(priorities[0]) + lanes[1].dot(priorities[1]);
            let rating = fixed.iter().sum::<i32>()
                + weighed.reduce_add() / LANE_SCALE as i32
                + history.0[board.mover as usize][at] / History::DIVISOR;
            moves.rated[moves.len % SQUARES] = rating << 8 | at as i32;
            moves.len += 1;
        }
        moves
    }
}

impl Iterator for MovePicker {
    /// A move, and how far its rating falls short of the best one's.
    type Item = (Square, i32);

    fn next(&mut self) -> Option<Self::Item> {
        let rated = &mut self.rated[..self.len];
        let best = rated.iter().copied().reduce(i32::max)?;
        self.len -= 1;
        rated[rated.iter().position(|&other| other == best)?] = rated[self.len];
        let top = *self.top.get_or_insert(best);
        Some((Square::from_index(best as usize % SQUARES), (top >> 8) - (best >> 8)))
    }
}
