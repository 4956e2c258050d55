//! Stepping through a review, and the question that it opens with.

use super::review::{Judgement, Review};
use crate::game::Square;
use crate::machine::judge::{self, Grade};
use crate::machine::question::{Answer, Worth};
use crate::model::values::Game;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Explains this turn, counted from 0.
    Show(usize),
    /// Asks for a better move in this turn.
    Ask(usize),
    Guess(Square),
    Reveal,
}

/// How the search for the better move is going. Each square is the last guess, with its grade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quiz {
    Asked,
    /// The engine is judging it.
    Checking(Square),
    Missed(Square, Grade),
    /// It beats the move played, and another move beats it.
    Better(Square, Grade),
    Found(Square, Grade),
    Revealed,
}

impl Review {
    pub fn take(&mut self, step: Step) {
        self.has_been_steered = true;
        let can_guess =
            |square| self.is_asking() && self.before(self.shown).legal_moves().contains(square);
        self.quiz = match step {
            Step::Show(turn) => {
                self.shown = turn.min(self.turns() - 1);
                None
            }
            Step::Ask(turn) => {
                self.shown = turn.min(self.turns() - 1);
                self.asked.push(turn);
                self.is_mistake(turn).then_some(Quiz::Asked)
            }
            Step::Guess(square) if can_guess(square) => Some(Quiz::Checking(square)),
            Step::Guess(_) => self.quiz,
            Step::Reveal => self.quiz.and(Some(Quiz::Revealed)),
        };
    }

    /// How many turns are on the board. A quiz shows the board before its turn.
    pub fn cursor(&self) -> usize {
        self.shown + usize::from(self.quiz.is_none())
    }

    /// Lets the review choose the turn again.
    pub(super) fn restart(&mut self) {
        self.has_been_steered = false;
        self.asked.clear();
        if self.is_ready() {
            self.open_on_lesson();
        }
    }

    pub fn is_asking(&self) -> bool {
        !matches!(self.quiz, None | Some(Quiz::Found(..) | Quiz::Revealed))
    }

    pub(super) fn mark_guess(&mut self, guess: Square, answer: &Answer) {
        let Judgement { top, played, .. } = self.judgements[self.shown];
        let grade = judge::grade(self.before(self.shown), answer, guess);
        let Some((worth, grade)) = answer.worth_of(guess).zip(grade) else { return };
        let beats = |one: Worth, other: Worth| match one.odds() {
            Some(_) => one.value > other.value + 1e-9,
            None => judge::is_clearly_better(one, other),
        };
        self.quiz = Some(if guess != played.square && !grade.is_mistake() && !beats(top, worth) {
            Quiz::Found(guess, grade)
        } else if guess != played.square && beats(worth, played) {
            Quiz::Better(guess, grade)
        } else {
            Quiz::Missed(guess, grade)
        });
    }

    /// Where a second try starts: before the turn shown, or the nearest that a person played.
    pub fn retry(&self) -> Game {
        let earlier = self.own_turns().take_while(|&turn| turn <= self.shown).last();
        self.game.at(earlier.or(self.own_turns().next()).unwrap_or(self.turns()))
    }

    pub(super) fn open_on_lesson(&mut self) {
        if let Some(turn) = self.worst_turn() {
            self.take(Step::Ask(turn));
        } else if self.first_lost_turn().is_some() {
            let ignored = self.own_turns().find(|&turn| self.ignored_threat(turn).is_some());
            self.shown = ignored.unwrap_or(self.shown);
        }
    }
}
