//! The moves of the levels that look only a turn or two ahead. All of it is quick on any board.

use super::best_by;
use super::reason::board_won;
use crate::game::{Mark, Position, Rules, Square, SquareSet, Variant};

/// A win; else a move that does not lose or allow a win; else what blocks part of the danger.
pub fn blocker(position: &Position) -> SquareSet {
    let legal = position.legal_moves();
    let blocks = || position.threats() & legal;
    let lasts = |square| position.after(square).outcome().is_none();
    let last_resort = || blocks().or_if_empty(legal.filter(lasts)).or_if_empty(legal);
    position
        .winning_moves(position.to_move())
        .or_if_empty(position.safe_moves().or_if_empty(last_resort()))
}

pub fn builder(position: &Position) -> SquareSet {
    let sensible = blocker(position);
    let is_urgent = Mark::BOTH.iter().any(|&side| !position.winning_moves(side).is_empty());
    if is_urgent && position.rules().variant().moves_never_harm() {
        return sensible;
    }
    aim(position, sensible)
}

pub fn planner(position: &Position) -> SquareSet {
    let sound = tactical(position);
    let rules = position.rules();
    if rules.line() == Rules::MAX_LINE && position.marks(position.to_move()).is_empty() {
        return central(rules, sound);
    }
    aim(
        position,
        if rules.variant().has_small_boards() { best_trades(position, sound) } else { sound },
    )
}

/// The blocker's moves, narrowed to those that make a fork, or else allow none.
pub fn tactical(position: &Position) -> SquareSet {
    let (sensible, mover) = (blocker(position), position.to_move());
    let forks = |side| position.forks(side) & sensible;
    if !forks(mover).is_empty() {
        return forks(mover);
    }
    if !position.rules().variant().moves_never_harm() {
        return unforkable(position, sensible).or_if_empty(sensible);
    }
    // Here a mark gives the other side no new fork. Trying every move of a large board is slow,
    // so the squares of its forks are tried first.
    if position.forks(mover.other()).is_empty() {
        return sensible;
    }
    let guards = forks(mover.other());
    match unforkable(position, guards) {
        SquareSet::EMPTY => {
            unforkable(position, sensible).or_if_empty(guards).or_if_empty(sensible)
        }
        enough => enough,
    }
}

/// With no mark to build on, a long line needs room on every side.
fn central(rules: Rules, among: SquareSet) -> SquareSet {
    let off_centre = |at: u8| (2 * at + 1).abs_diff(rules.size());
    best_by(among, &|square| -f64::from(off_centre(square.row()).max(off_centre(square.column()))))
}

/// The moves `among` after which the other side has no fork.
pub fn unforkable(position: &Position, among: SquareSet) -> SquareSet {
    among.filter(|square| position.after(square).forks(position.to_move().other()).is_empty())
}

/// The moves `among` that do most for the game's simple aim.
pub fn aim(position: &Position, among: SquareSet) -> SquareSet {
    match position.rules().variant() {
        Variant::Standard | Variant::Vanishing => fullest_lines(position, among, 1.0),
        Variant::Misere => fullest_lines(position, among, -1.0),
        Variant::Ultimate(_) => {
            let takers = among.filter(|square| wins_a_board(position, square));
            fullest_lines(position, takers.or_if_empty(among), 1.0)
        }
    }
}

fn wins_a_board(position: &Position, square: Square) -> bool {
    board_won(position, square).is_some()
}

/// In ultimate, the moves that win a small board and give none away, or come closest to that.
fn best_trades(position: &Position, among: SquareSet) -> SquareSet {
    best_by(among, &|square| {
        let next = position.after(square);
        let gives = next.legal_moves().iter().any(|reply| wins_a_board(&next, reply));
        let frees = next.board_to_play().is_none();
        2.0 * (f64::from(wins_a_board(position, square)) - f64::from(gives)) - f64::from(frees)
    })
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
