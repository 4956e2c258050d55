//! The walk through a game's mistakes, which asks for a better move at each.

use serde::{Deserialize, Serialize};

use super::{Study, Walk};
use crate::game::Square;
use crate::machine::judge::{self, Grade};
use crate::machine::question::{Question, Task, Worth};
use crate::model::values::review::Judgement;

/// How the search for the better move is going. Each square is the last guess, with its grade.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Quiz {
    Asked,
    /// The engine is judging the guess.
    Checking(Square),
    Missed(Square, Grade),
    /// The guess beats the move played, and another move beats the guess.
    Better(Square, Grade),
    Found(Square, Grade),
    Revealed,
}

/// The next thing to do on the walk through the mistakes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guide {
    Reveal,
    /// The turn shown was a mistake.
    FindBetter(usize),
    NextMistake(usize),
}

impl Study {
    pub fn quiz(&self) -> Option<Quiz> {
        self.quiz
    }

    pub fn is_asking(&self) -> bool {
        !matches!(self.quiz, None | Some(Quiz::Found(..) | Quiz::Revealed))
    }

    pub fn guide(&self) -> Option<Guide> {
        let review = self.review().filter(|it| it.is_ready())?;
        let shown = self.explained_turn();
        let unasked = || review.own_mistakes().filter(|turn| !self.asked.contains(turn));
        match shown {
            _ if self.is_asking() => Some(Guide::Reveal),
            Some(turn) if self.quiz.is_none() && review.is_mistake(turn) => {
                Some(Guide::FindBetter(turn))
            }
            _ => {
                let later = unasked().find(|&turn| Some(turn) > shown);
                later.or(unasked().next()).map(Guide::NextMistake)
            }
        }
    }

    pub(super) fn start_review(&mut self) {
        self.walk(Walk::ToTurn(self.main_line().len()));
        self.asked.clear();
        self.awaits_review = self.review().is_some();
        self.follow_review();
    }

    /// Once the review is ready, goes to its lesson: the worst mistake or, in a game that was lost
    /// without one, the first threat that was ignored.
    pub(super) fn follow_review(&mut self) {
        if !self.awaits_review || !self.review.is_ready() {
            return;
        }
        self.awaits_review = false;
        if let Some(turn) = self.review.worst_turn() {
            self.ask(turn);
        } else if self.review.first_lost_turn().is_some()
            && let Some(turn) = self.review.first_ignored_threat()
        {
            self.walk(Walk::ToTurn(turn + 1));
        }
    }

    pub(super) fn ask(&mut self, turn: usize) {
        if self.review.is_mistake(turn) {
            self.walk(Walk::ToTurn(turn));
            self.asked.push(turn);
            self.quiz = Some(Quiz::Asked);
        }
    }

    pub(super) fn quiz_question(&self) -> Option<Question> {
        let Quiz::Checking(guess) = self.quiz? else { return None };
        Some(Question { position: *self.position(), task: Task::Judge(guess) })
    }

    /// Marks the last guess by all that is now known. A quiz ends if its blame has been withdrawn.
    pub(super) fn follow_findings(&mut self) {
        if !self.review.is_ready() {
            return;
        }
        match self.quiz {
            Some(_) if !self.review.is_mistake(self.cursor()) => {
                self.walk(Walk::ToTurn(self.cursor() + 1))
            }
            Some(
                Quiz::Checking(guess)
                | Quiz::Missed(guess, _)
                | Quiz::Better(guess, _)
                | Quiz::Found(guess, _),
            ) => self.mark_guess(guess),
            Some(Quiz::Asked | Quiz::Revealed) | None => {}
        }
    }

    fn mark_guess(&mut self, guess: Square) {
        let Some(Judgement { top, played, .. }) = self.review.judgement(self.cursor()) else {
            return;
        };
        let Some(Judgement { grade, played: guessed, .. }) =
            self.findings().judgement(self.position(), guess)
        else {
            return;
        };
        let beats = |one: Worth, other: Worth| match one.odds() {
            Some(_) => one.value > other.value + 1e-9,
            None => judge::is_clearly_better(self.position(), one, other),
        };
        self.quiz = Some(if guess == played.square {
            Quiz::Missed(guess, grade)
        } else if !grade.is_mistake() && !beats(top, guessed) {
            Quiz::Found(guess, grade)
        } else if beats(guessed, played) {
            Quiz::Better(guess, grade)
        } else {
            Quiz::Missed(guess, grade)
        });
    }
}
