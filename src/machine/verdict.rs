//! How far the engine looks before it advises a move, and before it blames one.

use super::Thinker;
use super::judge::{Grade, grade};
use super::question::Answer;
use super::ranking::Ranking;
use crate::game::{Position, Square, SquareSet};

/// Advice is limited by positions and not by time, so it is the same on any device.
const POSITIONS_FOR_A_HINT: u64 = 50_000;
/// No estimate from fewer than this blames a move.
pub const POSITIONS_FOR_A_BLAME: u64 = 200_000;
/// With more tries than this, a position is too quiet for a list of them to explain it.
const MOST_TRIES: usize = 12;

pub fn hints<T: Thinker + Default>(position: &Position) -> Option<Answer> {
    Ranking::<T>::of(position, POSITIONS_FOR_A_HINT).best_of(position.legal_moves())
}

/// The hinted move again, by a deeper look. If that refutes it, this is the best of the others.
pub fn deeper_hints<T: Thinker + Default>(position: &Position, hints: &Answer) -> Option<Answer> {
    let look = |among| Ranking::<T>::of(position, POSITIONS_FOR_A_BLAME).best_of(among);
    look(hints.best).filter(|it| !it.is_lost()).or_else(|| look(position.legal_moves()))
}

/// The hints, with the worth of `square`. If it may be a mistake, both get a deeper look, for which
/// `deeper_hints` gives the best move's.
pub fn of_move<T: Thinker + Default>(
    position: &Position,
    square: Square,
    hints: Answer,
    deeper_hints: impl FnOnce() -> Option<Answer>,
) -> Option<Answer> {
    let first = Ranking::<T>::of(position, POSITIONS_FOR_A_HINT).beside(hints, square)?;
    let may_let_a_win_go = first.top()?.is_sure_win() && !first.worth_of(square)?.is_sure_win();
    if !may_let_a_win_go && !grade(position, &first, square).is_some_and(Grade::is_mistake) {
        return Some(first);
    }
    Ranking::<T>::of(position, POSITIONS_FOR_A_BLAME).beside(deeper_hints()?, square)
}

/// The best move but for `refuted`, by a deeper look.
pub fn rescue<T: Thinker + Default>(position: &Position, refuted: Square) -> Option<Answer> {
    let others = position.legal_moves().without(refuted).or_if_empty(position.legal_moves());
    Ranking::<T>::of(position, POSITIONS_FOR_A_BLAME).best_of(others)
}

/// For a side that is lost, a line for each of its tries, with how the other side then wins.
pub fn tries<T: Thinker + Default>(position: &Position) -> Answer {
    let refutation = |square| {
        let next = position.after(square);
        let look = |limit| Ranking::<T>::of(&next, limit).best_of(next.legal_moves());
        let wins = |answer: &Answer| answer.top().is_some_and(|top| top.is_sure_win());
        let found = look(POSITIONS_FOR_A_HINT).filter(wins).or_else(|| look(POSITIONS_FOR_A_BLAME));
        let line = found.filter(wins).and_then(|it| it.lines.into_iter().next());
        [vec![square], line.unwrap_or_default()].concat()
    };
    let tries = stubborn_moves(position);
    let lines =
        if tries.len() > MOST_TRIES { Vec::new() } else { tries.iter().map(refutation).collect() };
    Answer { lines, ..Answer::default() }
}

/// The moves that allow neither a win nor a fork. If there are none, it is those that try to stop one.
fn stubborn_moves(position: &Position) -> SquareSet {
    let (attacker, safe) = (position.to_move().other(), position.safe_moves());
    let threats = position.threats().or_if_empty(position.forks(attacker));
    let holding = safe.filter(|square| position.after(square).forks(attacker).is_empty());
    holding
        .or_if_empty(threats & safe)
        .or_if_empty(safe)
        .or_if_empty(threats & position.legal_moves())
}
