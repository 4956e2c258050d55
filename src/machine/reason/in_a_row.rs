//! The reasons of the games that are played on one board.

use super::{Merit, Prospects, Shape};
use crate::game::{Position, Square};

/// What a move does that neither wins, forks nor blocks.
pub fn merit(position: &Position, square: Square) -> Option<Merit> {
    let (mover, next) = (position.to_move(), position.after(square));
    if let Some(fork) = position.forks(mover.other()).first()
        && next.winning_moves(mover.other()).is_empty()
        && next.forks(mover.other()).is_empty()
        && standing_fork(position, square).is_none()
    {
        return Some(Merit::StopsFork(fork));
    }
    let threat =
        (next.winning_moves(mover) - position.winning_moves(mover)).first().map(Merit::Threatens);
    if !Shape::exist_in(position.rules()) {
        return threat;
    }
    match Prospects::of(position, mover).shape_at(square) {
        Some(Shape::Four) if threat.is_some() => threat,
        Some(Shape::Four) | None => groundwork(position, square),
        Some(shape) => Some(Merit::Makes(shape)),
    }
}

/// The strongest shape that a quiet move takes from the other side, or gives to its own.
fn groundwork(position: &Position, square: Square) -> Option<Merit> {
    let (mover, next) = (position.to_move(), position.after(square));
    let [theirs, theirs_after] = [position, &next].map(|it| Prospects::of(it, mover.other()));
    let [own, own_after] = [position, &next].map(|it| Prospects::of(it, mover));
    let leaves_no_double = theirs_after.shapes().all(|(shape, _)| !shape.is_double());
    let prevented = theirs
        .shapes()
        .filter(|&(shape, at)| at == square || (shape.is_double() && leaves_no_double))
        .max_by_key(|&(shape, at)| (shape, at == square));
    let prepared = own_after.shapes().filter(|&(shape, at)| own.shape_at(at) < Some(shape)).max();
    // Defence comes first, unless only the attack is a double threat.
    let is_double = |found: Option<(Shape, Square)>| found.is_some_and(|it| it.0.is_double());
    match prevented {
        Some((shape, at)) if shape.is_double() || !is_double(prepared) => {
            Some(Merit::Prevents(shape, at))
        }
        _ => prepared.map(|(shape, at)| Merit::Prepares(shape, at)),
    }
}

/// A fork of the other side's that is still there once the move, and any blocks that it forces,
/// have been played.
pub fn standing_fork(position: &Position, square: Square) -> Option<Square> {
    let (rival, mut next) = (position.to_move().other(), position.after(square));
    let is_live = next.outcome().is_none() && position.threats().is_empty();
    if !is_live || !position.rules().variant().moves_never_harm() {
        return None;
    }
    let forks = position.forks(rival);
    while let Some(block) = next.threats().first() {
        if next.threats().len() > 1 {
            return None;
        }
        // The forced block may itself be the fork.
        if next.to_move() == rival && next.forks(rival).contains(block) {
            return forks.contains(block).then_some(block);
        }
        next = next.after(block);
    }
    (forks & next.forks(rival)).first()
}
