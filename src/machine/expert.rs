//! The expert's slips, which are a person's: it misses deep threats, never an immediate one.

use rand::{Rng, RngExt};

use super::{MoveValue, Solution, best_by, instincts};
use crate::game::{Position, SquareSet};

/// How many turns ahead it sees a result in a solved game.
const HORIZON: u8 = 5;
/// How many positions it searches in any other game.
pub const POSITIONS: u64 = 1_000;
/// The share of quiet moves that occur to it.
const ATTENTION: f64 = 0.3;

/// Its moves, given the solution of the same game without lightning, which it does not weigh.
pub fn solved_moves(position: &Position, classic: &Solution) -> SquareSet {
    let calm = position.without_lightning();
    best_by(instincts::blocker(position), &|square| match classic.move_value(&calm, square) {
        Some(MoveValue { odds, turns_left: Some(turns @ ..=HORIZON), .. }) => {
            odds.value() / f64::from(turns)
        }
        _ => 0.0,
    })
}

/// The moves `among` that it thinks of. Where only a few will do, it thinks of them all.
pub fn noticed(among: SquareSet, rng: &mut impl Rng) -> SquareSet {
    const A_FEW: usize = 4;
    let noticed: SquareSet = among.iter().filter(|_| rng.random_bool(ATTENTION)).collect();
    if among.len() > A_FEW { noticed.or(among) } else { among }
}
