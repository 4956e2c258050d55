//! Asks the engine about a position, and puts a move's grade and its reasons together.

use super::judge::{Grade, grade};
use super::question::{Answer, POSITIONS_FOR_A_VERDICT};
use super::ranking::Ranking;
use super::reason::{Flaw, Merit};
use super::worth::Worth;
use super::{Search, Solution};
use crate::game::{IllegalTurn, Position, Square, SquareSet, Turn};

/// Assesses the moves of one position, in any game.
///
/// The 3 by 3 games are solved. Elsewhere the best move, and each move assessed, gets a search of
/// 50,000 positions with a fixed seed, so the result is the same on every run and every device.
#[derive(Clone, Debug)]
pub struct Judge {
    position: Position,
    hints: Answer,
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
            None => ranking(position).hints(None).unwrap_or_default(),
        };
        Self { position: *position, hints }
    }

    /// The moves that are graded [`Grade::Best`]. There are none once the game is over.
    pub fn best_moves(&self) -> SquareSet {
        self.hints.best
    }

    /// The grade of playing `square`, with its worth and its reasons.
    pub fn assess(&self, square: Square) -> Result<Assessment, IllegalTurn> {
        self.position.play(Turn::new(square))?;
        Ok(self.assess_legal(square).expect("an engine values every legal move"))
    }

    fn assess_legal(&self, square: Square) -> Option<Assessment> {
        let (position, best) = (&self.position, self.hints.top()?);
        let worth =
            self.hints.worth_of(square).or_else(|| ranking(position).worth_beside(best, square))?;
        let answer = Answer { worths: vec![best, worth], ..self.hints.clone() };
        let grade = grade(position, &answer, square)?;
        let flaw =
            if grade.is_mistake() { Flaw::against(position, square, best.square) } else { None };
        Some(Assessment { grade, worth, best, merit: Merit::of(position, square), flaw })
    }
}

fn ranking(position: &Position) -> Ranking<Search> {
    Ranking::of(position, POSITIONS_FOR_A_VERDICT)
}
