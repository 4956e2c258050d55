//! Asks the engine about a position, and puts a move's grade and its reasons together.

use std::sync::OnceLock;

use super::judge::{Grade, grade};
use super::question::Answer;
use super::reason::{Flaw, Merit};
use super::worth::Worth;
use super::{Search, Solution, looks};
use crate::game::{IllegalTurn, Position, Square, SquareSet, Turn};

/// Assesses the moves of one position, in any game.
///
/// The 3 by 3 games are solved. Elsewhere the best move, and each move assessed, gets a search of
/// 50,000 positions with a fixed seed, so the result is the same on every run and every device.
/// Before a move is blamed, it and the best move get searches four times as large.
#[derive(Clone, Debug)]
pub struct Judge {
    position: Position,
    hints: Answer,
    deeper_hints: OnceLock<Option<Answer>>,
}

/// What a [`Judge`] makes of a move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Assessment {
    /// How it compares with the best move.
    pub grade: Grade,
    /// What it is worth.
    pub worth: Worth,
    /// The best move, and what that is worth.
    pub best: Worth,
    /// The most telling thing that it does.
    pub merit: Merit,
    /// What a mistake gets wrong, if that shows on the board within a turn or two.
    pub flaw: Option<Flaw>,
}

impl Judge {
    /// Finds the best moves of `position`.
    pub fn new(position: &Position) -> Self {
        let hints = match Solution::of(position.rules()) {
            Some(solution) => Answer::solved(position, solution),
            None => looks::hints::<Search>(position).unwrap_or_default(),
        };
        Self { position: *position, hints, deeper_hints: OnceLock::new() }
    }

    /// The moves that a hint stars, which are graded [`Grade::Best`]. There are none once the game is over.
    pub fn best_moves(&self) -> SquareSet {
        self.hints.best
    }

    /// The grade of playing `square`, with its worth and its reasons.
    pub fn assess(&self, square: Square) -> Result<Assessment, IllegalTurn> {
        self.position.play(Turn::new(square))?;
        Ok(self.assess_legal(square).expect("an engine values every legal move"))
    }

    fn assess_legal(&self, square: Square) -> Option<Assessment> {
        let (position, hints) = (&self.position, &self.hints);
        let deeper = || {
            self.deeper_hints.get_or_init(|| looks::deeper_hints::<Search>(position, hints)).clone()
        };
        let answer = match Solution::of(position.rules()) {
            Some(_) => hints.clone(),
            None => looks::of_move::<Search>(position, square, hints.clone(), deeper)?,
        };
        let (best, worth) = (answer.top()?, answer.worth_of(square)?);
        let grade = grade(position, &answer, square)?;
        let flaw =
            if grade.is_mistake() { Flaw::against(position, square, best.square) } else { None };
        Some(Assessment { grade, worth, best, merit: Merit::of(position, square), flaw })
    }
}
