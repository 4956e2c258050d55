//! What the side that is lost can still try, and how each try fails.

use super::Thinker;
use super::looks::{POSITIONS_FOR_A_BLAME, POSITIONS_FOR_A_HINT};
use super::question::Answer;
use super::ranking::Ranking;
use crate::game::{Position, SquareSet};

/// With more tries than this, a position is too quiet for a list of them to explain it.
const MOST_TRIES: usize = 12;

/// Each of its lines starts with a try, and goes on as the other side wins.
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
    let legal = position.legal_moves();
    let threats = position.dangers();
    let holding = safe.filter(|square| position.after(square).forks(attacker).is_empty());
    let doomed = (threats & safe).or_if_empty(safe).or_if_empty(threats & legal).or_if_empty(legal);
    holding.or_if_empty(doomed.iter().take(MOST_TRIES).collect())
}
