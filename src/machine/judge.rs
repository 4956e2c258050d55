//! How good a move is. Hints, the review, puzzles and questions all ask here.

use super::Engine;
use super::question::{Answer, Basis, Worth};
use crate::game::{Position, Square, SquareSet};

/// A move that gives away this much is a mistake. Every puzzle's answer leads by as much.
const MISTAKE_COST: f64 = 0.04 - 1e-9;
/// Estimates closer than this do not tell two moves apart.
const ESTIMATE_ERROR: f64 = 0.25;
const BLUNDER_COST: f64 = 0.5;
/// A value nearer than this to 0 favours neither side.
const LEVEL: f64 = 0.15;

/// From better to worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    /// It gives away nothing worth a word.
    Good,
    Mistake,
    Blunder,
}

/// What a move leads to for the side that plays it, however it compares with the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    Ahead,
    Level,
    Behind,
}

/// `None` unless `answer`, which is for `position`, has the move's worth.
pub fn grade(position: &Position, answer: &Answer, square: Square) -> Option<Grade> {
    let (top, worth) = (answer.top()?, answer.worth_of(square)?);
    let cost = top.value - worth.value;
    let gives_up_last_chance = worth.is_sure_loss() && !top.is_sure_loss();
    // An estimate can miss what the rules decide, or make light of it.
    let is_unsound = || {
        let is_settled =
            Engine::of(position.rules()).is_exact() || top.is_sure_loss() || worth.is_sure_win();
        !is_settled && !sound_moves(position).contains(square)
    };
    Some(if answer.best.contains(square) {
        Grade::Best
    } else if cost >= BLUNDER_COST {
        Grade::Blunder
    } else if is_clearly_better(top, worth) || gives_up_last_chance || is_unsound() {
        Grade::Mistake
    } else {
        Grade::Good
    })
}

pub fn is_clearly_better(worth: Worth, than: Worth) -> bool {
    let is_estimated = [worth, than].iter().any(|it| it.basis == Basis::Estimate);
    worth.value - than.value >= if is_estimated { ESTIMATE_ERROR } else { MISTAKE_COST }
}

pub fn outlook(worth: Worth) -> Outlook {
    match worth.value {
        LEVEL.. => Outlook::Ahead,
        value if value <= -LEVEL => Outlook::Behind,
        _ => Outlook::Level,
    }
}

/// The moves that win at once; or else those that allow no such win; or else all.
pub fn sound_moves(position: &Position) -> SquareSet {
    position
        .winning_moves(position.to_move())
        .or_if_empty(position.safe_moves())
        .or_if_empty(position.legal_moves())
}

impl Grade {
    pub fn is_mistake(self) -> bool {
        self >= Self::Mistake
    }
}
