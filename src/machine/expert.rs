//! The expert's slips, which are a person's: it misses deep threats, never an immediate one.

use std::ops::Range;

use rand::{Rng, RngExt};

use super::{best_by, heuristics};
use crate::game::{Position, Square, SquareSet, Variant};

/// How many positions it searches in any other game.
pub const POSITIONS: u64 = 1_000;
/// The share of quiet moves that occur to it.
const ATTENTION: f64 = 0.18;

/// Its moves in a game small enough to try every line. It does not weigh lightning.
pub fn small_board_moves(position: &Position) -> SquareSet {
    // A game of vanishing is long, and so are its traps.
    let turns = if position.rules().variant() == Variant::Vanishing { 8 } else { 4 };
    let worth = |square| worth(position, square, turns, -turns..turns).into();
    heuristics::aim(position, best_by(heuristics::blocker(position), &worth))
}

/// More for a quicker win within `turns`, less for a quicker loss, and else 0.
/// At or past an end of the `window`, it is only a bound.
fn worth(position: &Position, square: Square, turns: i8, window: Range<i8>) -> i8 {
    let next = position.after(square);
    if let Some(outcome) = next.outcome() {
        return outcome.value_for(position.to_move()) as i8 * turns;
    } else if turns == 1 {
        return 0;
    }
    let mut worst = window.end;
    for reply in next.legal_moves() {
        if worst > window.start {
            worst = worst.min(-worth(&next, reply, turns - 1, -worst..-window.start));
        }
    }
    worst
}

/// The moves `among` that it thinks of. Where only a few will do, it thinks of them all.
pub fn noticed(among: SquareSet, rng: &mut impl Rng) -> SquareSet {
    const A_FEW: f64 = 5.0;
    let share = (A_FEW / among.len() as f64).clamp(ATTENTION, 1.0);
    among.iter().filter(|_| rng.random_bool(share)).collect::<SquareSet>().or(among)
}
