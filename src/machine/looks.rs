//! How far the engine looks before it advises a move, and before it blames one.

use super::Thinker;
use super::judge::{Grade, grade, is_hopeless, sound_moves};
use super::question::Answer;
use super::ranking::Ranking;
use crate::game::{Position, Square, SquareSet};

/// Advice is limited by positions and not by time, so it is the same on any device.
pub const POSITIONS_FOR_A_HINT: u64 = 50_000;
/// No estimate from fewer than this blames a move.
pub const POSITIONS_FOR_A_BLAME: u64 = 200_000;
const MORE_LOOKS: usize = 2;

pub fn hints<T: Thinker + Default>(position: &Position) -> Option<Answer> {
    Ranking::<T>::of(position, POSITIONS_FOR_A_HINT).best_of(position.legal_moves())
}

/// The hinted move again, by a deeper look.
pub fn deeper_hints<T: Thinker + Default>(position: &Position, hints: &Answer) -> Option<Answer> {
    deep_look::<T>(position, hints.best, position.legal_moves())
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
    deep_look::<T>(position, others, others)
}

/// The best of the moves `first`. While that turns out hopeless, the other sound moves of `all` get
/// another look.
fn deep_look<T: Thinker + Default>(
    position: &Position,
    first: SquareSet,
    all: SquareSet,
) -> Option<Answer> {
    let look = |among| Ranking::<T>::of(position, POSITIONS_FOR_A_BLAME).best_of(among);
    let mut best = look(first)?;
    let mut rest = (all & sound_moves(position)) - best.best;
    for _ in 0..MORE_LOOKS {
        if !is_hopeless(best.top()?) {
            break;
        }
        let Some(next) = look(rest) else { break };
        rest = if next.is_lost() { SquareSet::EMPTY } else { rest - next.best };
        if next.top()?.rank() > best.top()?.rank() {
            best = next;
        }
    }
    Some(best)
}
