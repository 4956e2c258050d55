//! How good a move is, and why. The page's hints, review and puzzles use the same grades.
//!
//! ```
//! use tricky_tic_tac_toe::game::{Position, Square};
//! use tricky_tic_tac_toe::machine::judge::{Grade, Judge};
//! use tricky_tic_tac_toe::machine::reason::{Flaw, Merit};
//!
//! // X threatens the top row, and O is to move.
//! let position: Position = "moves=a1.b2.b1".parse()?;
//! let judge = Judge::new(&position);
//!
//! let block = judge.assess(Square::C1)?;
//! assert_eq!((block.grade, block.merit), (Grade::Best, Merit::Blocks));
//!
//! let slip = judge.assess(Square::A3)?;
//! assert_eq!((slip.grade, slip.flaw), (Grade::Blunder, Some(Flaw::AllowsWin(Square::C1))));
//! assert!(slip.worth.is_sure_loss() && slip.best.is_sure_draw());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::Engine;
pub use super::assessment::{Assessment, Judge};
use super::question::Answer;
pub use super::worth::{Basis, Worth};
use crate::game::{Position, Square, SquareSet};

/// A move that gives away this much is a mistake. Every puzzle's answer leads by as much.
const MISTAKE_COST: f64 = 0.04 - 1e-9;
/// A move that is estimated to be worth less than this most often loses too.
const HOPELESS: f64 = -0.8;
const BLUNDER_COST: f64 = 0.5;
/// A value nearer than this to 0 favours neither side.
const LEVEL: f64 = 0.15;

/// How a move compares with the best one. Grades sort from better to worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Grade {
    /// It is as good as any. Without lightning it wins soonest, or loses latest.
    Best,
    /// It gives away less than a mistake does.
    Good,
    /// It gives away 0.04 of value, or where a value is an estimate 0.25 (in ultimate, 0.15), or it is sure to lose
    /// where the best move has hope. In a searched game, it may instead miss a win on the
    /// board, or needlessly allow one.
    Mistake,
    /// It gives away 0.5.
    Blunder,
}

/// What a move leads to for the side that plays it, however it compares with the others.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    Ahead,
    Level,
    Behind,
}

/// Every grade comes from here. `None` unless `answer`, which is for `position`, has the move's worth.
#[doc(hidden)]
pub fn grade(position: &Position, answer: &Answer, square: Square) -> Option<Grade> {
    let (top, worth) = (answer.top()?, answer.worth_of(square)?);
    let cost = top.value - worth.value;
    let gives_up_last_chance = worth.is_sure_loss() && !is_hopeless(top);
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
    } else if is_clearly_better(position, top, worth) || gives_up_last_chance || is_unsound() {
        Grade::Mistake
    } else {
        Grade::Good
    })
}

pub(super) fn is_hopeless(worth: Worth) -> bool {
    worth.is_sure_loss() || (worth.basis == Basis::Estimate && worth.value < HOPELESS)
}

#[doc(hidden)]
pub fn is_clearly_better(position: &Position, worth: Worth, than: Worth) -> bool {
    let is_estimated = [worth, than].iter().any(|it| it.basis == Basis::Estimate);
    // Estimates closer than this do not tell two moves apart. Ultimate's are the steadier.
    let error = if Engine::of(position.rules()) == Engine::Ultimate { 0.15 } else { 0.25 };
    worth.value - than.value >= if is_estimated { error } else { MISTAKE_COST }
}

#[doc(hidden)]
pub fn outlook(worth: Worth) -> Outlook {
    match worth.value {
        LEVEL.. => Outlook::Ahead,
        value if value <= -LEVEL => Outlook::Behind,
        _ => Outlook::Level,
    }
}

/// The moves that win at once; or else those that allow no such win; or else all.
#[doc(hidden)]
pub fn sound_moves(position: &Position) -> SquareSet {
    position
        .winning_moves(position.to_move())
        .or_if_empty(position.safe_moves())
        .or_if_empty(position.legal_moves())
}

impl Grade {
    /// Whether it is a mistake or a blunder.
    pub fn is_mistake(self) -> bool {
        self >= Self::Mistake
    }
}
