//! The walk through a game's mistakes, which asks for a better move at each.

use serde::{Deserialize, Serialize};

use super::review::Judgement;
use super::{Study, Walk};
use crate::game::Square;
use crate::machine::judge::{self, Grade};
use crate::machine::question::{Answer, Question, Task, Worth};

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

    /// Takes the answer to [`Self::quiz_question`], which is asked once the review is ready.
    pub(super) fn mark_guess(&mut self, answer: &Answer) {
        let Some(Quiz::Checking(guess)) = self.quiz else { return };
        let Judgement { top, played, .. } = self.review.judgements[self.cursor()];
        let Judgement { grade, played: guessed, .. } =
            Judgement::of(self.position(), answer, guess).expect("the answer is about the guess");
        let beats = |one: Worth, other: Worth| match one.odds() {
            Some(_) => one.value > other.value + 1e-9,
            None => judge::is_clearly_better(one, other),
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
