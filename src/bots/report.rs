use super::Fault;
use crate::game::{ByMark, Record, Square, SquareSet};
use crate::machine::Odds;

/// What a check found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Where the bot went wrong. With none, it has passed.
    pub mistake: Option<Mistake>,
    /// How many times the check was run.
    pub rounds: u32,
    /// Whether the same question always had the same answer. If not, a pass is no proof.
    pub is_steady: bool,
    /// How many different questions the last round asked.
    pub questions: usize,
    /// How many answers it gave in all.
    pub answers: usize,
    /// How many games it played to their end, where games cannot go on for ever.
    pub games: Option<usize>,
    /// Under lightning, its odds as each side against perfect play. Unless it is steady, they
    /// rest on how often it gave each answer. A side that was not checked has perfect play's.
    pub odds: Option<ByMark<Odds>>,
}

/// A move of a bot's that it should not have made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mistake {
    /// A game with that move in it.
    pub game: Record,
    /// Which turn it is, from 0.
    pub turn: usize,
    /// What it could have played.
    pub better: SquareSet,
    /// If the move is wrong only in how often it is made.
    pub bias: Option<Bias>,
}

/// Answers to one question that a fair choice would give in under one check in a million.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bias {
    /// It picked this square too seldom, or too often.
    #[non_exhaustive]
    Square {
        /// The square.
        square: Square,
        /// How often it was picked.
        times: usize,
        /// How often the bot was asked.
        of: usize,
    },
    /// It repeated its last answer too seldom, or too often.
    #[non_exhaustive]
    Repeats {
        /// How often it did.
        times: usize,
        /// How often it could have.
        of: usize,
    },
}

/// Why a check has no report.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The right answers are not known.
    #[error("the game is too large for its right answers to be known")]
    TooLarge,
    /// The bot gave no legal move at the end of this game.
    #[error("{1}")]
    Failed(Box<Record>, Fault),
}

impl Mistake {
    /// The game up to that move, without it.
    pub fn before(&self) -> Record {
        let mut game = self.game.clone();
        game.seek(self.turn);
        game
    }
}
