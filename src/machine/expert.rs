//! The expert's slips, which are a person's: it misses deep threats, never an immediate one.

use rand::{Rng, RngExt};

use super::{best_by, instincts};
use crate::game::{Position, Square, SquareSet};

/// How many turns ahead it sees in a solved game.
const HORIZON: i8 = 4;
/// How many positions it searches in any other game.
pub const POSITIONS: u64 = 1_000;
/// The share of quiet moves that occur to it.
const ATTENTION: f64 = 0.21;

/// Its moves in a game small enough to try every line. It does not weigh lightning.
pub fn small_board_moves(position: &Position) -> SquareSet {
    instincts::aim(
        position,
        best_by(instincts::blocker(position), &|square| worth(position, square, HORIZON).into()),
    )
}

/// More for a quicker win within `turns`, less for a quicker loss, and else 0.
fn worth(position: &Position, square: Square, turns: i8) -> i8 {
    let next = position.after(square);
    match next.outcome() {
        Some(outcome) => outcome.value_for(position.to_move()) as i8 * turns,
        None if turns == 1 => 0,
        None => -next.legal_moves().iter().map(|it| worth(&next, it, turns - 1)).max().unwrap_or(0),
    }
}

/// The moves `among` that it thinks of. Where only a few will do, it thinks of them all.
pub fn noticed(among: SquareSet, rng: &mut impl Rng) -> SquareSet {
    const A_FEW: f64 = 5.0;
    let share = (A_FEW / among.len() as f64).clamp(ATTENTION, 1.0);
    among.iter().filter(|_| rng.random_bool(share)).collect::<SquareSet>().or(among)
}
