//! The moves of the levels that look only a turn or two ahead. All of it is quick on any board.

use super::best_by;
use crate::game::{Mark, Position, SquareSet, Variant};

/// A win; else a move that does not lose or allow a win; else what blocks part of the danger.
pub fn blocker(position: &Position) -> SquareSet {
    let legal = position.legal_moves();
    let blocks = || position.winning_moves(position.to_move().other()) & legal;
    let lasts = |square| position.after(square).outcome().is_none();
    let last_resort = || blocks().or(legal.filter(lasts)).or(legal);
    position.winning_moves(position.to_move()).or(position.safe_moves().or(last_resort()))
}

pub fn builder(position: &Position) -> SquareSet {
    let sensible = blocker(position);
    let is_urgent = Mark::BOTH.iter().any(|&side| !position.winning_moves(side).is_empty());
    if is_urgent && position.rules().variant() == Variant::Standard {
        return sensible;
    }
    aim(position, sensible)
}

pub fn planner(position: &Position) -> SquareSet {
    aim(position, tactical(position))
}

/// The blocker's moves, narrowed to those that make a fork, or else take the square of one.
pub fn tactical(position: &Position) -> SquareSet {
    let (sensible, mover) = (blocker(position), position.to_move());
    let forks = |side| position.forks(side) & sensible;
    match position.rules().variant() {
        Variant::Standard => forks(mover).or(forks(mover.other())).or(sensible),
        // Where a mark can do harm, the other side's best square may be no good to us.
        _ => forks(mover).or(unforkable(position, sensible)).or(sensible),
    }
}

fn unforkable(position: &Position, among: SquareSet) -> SquareSet {
    among.filter(|square| position.after(square).forks(position.to_move().other()).is_empty())
}

/// The moves `among` that do most for the game's simple aim.
fn aim(position: &Position, among: SquareSet) -> SquareSet {
    match position.rules().variant() {
        Variant::Standard => fullest_lines(position, among, 1.0),
        Variant::Misere => fullest_lines(position, among, -1.0),
    }
}

/// The moves that join the most of the mover's marks in an open line, or with a
/// negative `sign` the fewest.
fn fullest_lines(position: &Position, among: SquareSet, sign: f64) -> SquareSet {
    let own = position.marks(position.to_move());
    let rival = position.marks(position.to_move().other());
    let mut lines = position.rules().lines();
    lines.retain(|&line| (line & rival).is_empty() && !(line & own).is_empty());
    best_by(among, &|square| {
        let through = lines.iter().filter(|line| line.contains(square));
        sign * through.map(|&line| (line & own).len()).max().unwrap_or(0) as f64
    })
}
