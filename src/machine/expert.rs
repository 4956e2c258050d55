//! The expert's slips, which are a person's: it misses deep threats, never an immediate one.

use std::ops::Range;

use rand::{Rng, RngExt};

use super::{Solution, best_by, heuristics};
use crate::game::{Position, Square, SquareSet};

/// How many positions the expert searches, in a game that is not solved.
pub const POSITIONS: u64 = 1_000;
/// The share of quiet moves that occur to it.
const ATTENTION: f64 = 0.18;

/// In a solved game, it cannot tell a move from the best if their values are this close.
const BLUR: f64 = 0.05;
/// The expert risks a deep trap only where it has this many good moves too, which keeps slips rare.
const GOOD_MOVES_TO_A_SLIP: usize = 3;

/// Its moves in a game small enough to try every line.
pub fn small_board_moves(position: &Position) -> SquareSet {
    let sensible = heuristics::blocker(position);
    let looking = |turns: i8| {
        best_by(sensible, &|square| worth(position, square, turns, -turns..turns).into())
    };
    let Some(solution) = Solution::quick(position.rules()) else {
        // Vanishing's traps are long, so the expert looks further there, and ignores lightning.
        return heuristics::aim(position, looking(8));
    };
    let value = |square| solution.move_value(position, square).map_or(-1.0, |it| it.odds.value());
    let best = sensible.iter().map(value).fold(-1.0, f64::max);
    let good = sensible.filter(|square| value(square) > best - BLUR);
    // Misère's only deep trap is its first move, so the expert may always slip there.
    let is_first_move = position.legal_moves() == position.rules().squares();
    if good.len() < GOOD_MOVES_TO_A_SLIP && !is_first_move {
        return good;
    }
    good | (looking(4) - good).iter().take(1).collect()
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
    among.iter().filter(|_| rng.random_bool(share)).collect::<SquareSet>().or_if_empty(among)
}
