//! What the analysis board shows, and what it has yet to ask the engine.

use super::{Blame, Branch, Findings, Quiz, Review, Study, Tree, Why};
use crate::game::{Position, Record, Square, Turn};
use crate::machine::question::{Answer, Basis, Question, Task, Worth};
use crate::model::values::Game;
use crate::notation::FailedCheck;

impl Study {
    pub fn game(&self) -> &Game {
        &self.review.game
    }

    /// The review, unless the game has no turns.
    pub fn review(&self) -> Option<&Review> {
        (self.review.turns() > 0).then_some(&self.review)
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The line in view.
    pub fn line(&self) -> &Record {
        &self.line
    }

    /// How many turns are on the board.
    pub fn cursor(&self) -> usize {
        self.line.played().len()
    }

    pub fn position(&self) -> &Position {
        self.line.position()
    }

    pub fn check(&self) -> Option<FailedCheck> {
        self.check
    }

    pub fn findings(&self) -> &Findings {
        self.review.findings()
    }

    pub fn why(&self) -> Option<Why> {
        self.why
    }

    /// The game's turns or, where there are none, the first line that was tried.
    pub fn main_line(&self) -> Vec<Turn> {
        match self.game().record.turns() {
            [] => self.tree.line_through(Tree::ROOT),
            turns => turns.to_vec(),
        }
    }

    /// Every other line, from the start to its end.
    pub fn variations(&self) -> Vec<Vec<Turn>> {
        let (main, mut lines) = (self.main_line(), self.tree.lines());
        lines.retain(|line| *line != main);
        lines
    }

    /// The top moves, once they are known. A quiz hides them.
    pub fn answer(&self) -> Option<&Answer> {
        if self.is_asking() { None } else { self.findings().get(self.position()) }
    }

    /// The turn of the game that the board shows: the one just played or, in a quiz, the next.
    pub fn explained_turn(&self) -> Option<usize> {
        match self.quiz {
            Some(_) => Some(self.cursor()),
            None if self.is_in_game() => self.cursor().checked_sub(1),
            None => None,
        }
    }

    /// The turn of the game that the player is at. In a variation, it is the one that they changed.
    pub fn turn_in_hand(&self) -> usize {
        self.explained_turn().unwrap_or_else(|| self.turns_in_game())
    }

    /// What was wrong with the move just tried, with the position that it was tried in.
    pub fn tried_mistake(&self) -> Option<(Position, Blame)> {
        let (before, square) = self.tried()?;
        let judgement = self.findings().judgement(&before, square)?;
        Some((before, judgement.blame(&before)?))
    }

    /// The last turn, with all that lightning could have done in it.
    pub fn last_branches(&self) -> Vec<Branch> {
        self.last_turn().map(|(before, turn)| Branch::all(&before, turn.square)).unwrap_or_default()
    }

    /// What the worth that has been opened is made of.
    pub fn branches(&self) -> Vec<Branch> {
        self.why.map(|why| Branch::all(self.position(), why.square)).unwrap_or_default()
    }

    /// If the worth that has been opened is a proven win, each of the defender's tries, with how it fails.
    pub fn tries(&self) -> Option<&[Vec<Square>]> {
        self.findings().tries(&self.lost_position()?).filter(|it| !it.is_empty())
    }

    /// The worth that has been opened, if a search has proven it.
    pub fn proven_worth(&self) -> Option<Worth> {
        let worth = self.answer()?.worth_of(self.why?.square)?;
        matches!(worth.basis, Basis::Proven { .. }).then_some(worth)
    }

    pub fn shows_order(&self) -> bool {
        self.shows_order
    }

    /// The move whose merit the status gives, in the position shown.
    pub fn advised(&self) -> Option<Square> {
        match self.quiz {
            Some(Quiz::Found(guess, _)) => Some(guess),
            Some(Quiz::Revealed) => Some(self.review.blame(self.cursor())?.better),
            _ if self.explained_turn().is_some() || self.tried_mistake().is_some() => None,
            _ => Some(self.answer().filter(|it| !it.is_lost())?.top()?.square),
        }
    }

    /// What the person is waiting for comes first, and looking deeper comes last.
    pub fn question(&self) -> Option<Question> {
        if self.is_asking() {
            return self.review.question().or_else(|| self.quiz_question());
        }
        let of_tried = || {
            let (position, square) = self.tried()?;
            let is_wanted = self.findings().judgement(&position, square).is_none();
            is_wanted.then_some(Question { position, task: Task::Judge(square) })
        };
        // A glance at the replies to a losing move may not find the one that wins.
        let of_replies = || {
            let worth = self.proven_worth().filter(|it| it.is_sure_loss())?;
            self.findings().deeper_look(&self.position().after(worth.square))
        };
        let of_tries = || {
            let position = self.lost_position()?;
            self.findings()
                .tries(&position)
                .is_none()
                .then_some(Question { position, task: Task::Tries })
        };
        self.findings()
            .first_look(self.position())
            .or_else(of_tried)
            .or_else(of_tries)
            .or_else(|| self.branches().iter().find_map(|it| self.findings().first_look(&it.next)))
            .or_else(|| self.review()?.question())
            .or_else(of_replies)
            .or_else(|| self.findings().deeper_look(self.position()))
    }

    /// The game before the turn in hand, or before the nearest turn that a person here played.
    pub(super) fn second_try(&self) -> Game {
        let (game, turn) = (self.game(), self.turn_in_hand());
        let is_own = |&turn: &usize| game.is_played_here_from(self.review.before(turn));
        let nearest = (0..=turn).rev().chain(turn..=self.review.turns()).find(is_own);
        game.at(nearest.unwrap_or(turn))
    }

    /// Whether every turn on the board is the game's own.
    pub(super) fn is_in_game(&self) -> bool {
        self.turns_in_game() == self.cursor()
    }

    pub(super) fn last_turn(&self) -> Option<(Position, Turn)> {
        let turn = self.cursor().checked_sub(1)?;
        Some((self.line.positions().nth(turn)?, self.line.turns()[turn]))
    }

    /// The position after the move that has been opened, if a search has proven that it wins.
    fn lost_position(&self) -> Option<Position> {
        let worth = self.proven_worth()?;
        (worth.is_sure_win() && worth.moves_to_win()? > 1)
            .then(|| self.position().after(worth.square))
    }

    /// How many of the turns on the board come before the first that is not the game's.
    fn turns_in_game(&self) -> usize {
        let pairs = self.game().record.turns().iter().zip(self.line.played());
        pairs.take_while(|(played, shown)| played == shown).count()
    }

    /// The last move and the position before it, if it is none of the game's.
    fn tried(&self) -> Option<(Position, Square)> {
        if self.is_in_game() {
            return None;
        }
        self.last_turn().map(|(before, turn)| (before, turn.square))
    }
}
