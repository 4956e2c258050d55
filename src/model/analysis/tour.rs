//! Stepping through a review, and the question that it opens with.

use super::Review;
use crate::game::Square;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Explains this turn, counted from 0.
    Show(usize),
    Guess(Square),
    Reveal,
}

/// How the search for the better move is going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quiz {
    Asked,
    Missed(Square),
    Found(Square),
}

impl Review {
    pub fn take(&mut self, step: Step) {
        self.has_been_steered = true;
        self.quiz = match step {
            Step::Show(turn) => {
                self.shown = turn.min(self.turns() - 1);
                None
            }
            Step::Guess(_) if !self.is_asking() => self.quiz,
            Step::Guess(square) if self.best_moves(self.shown).contains(square) => {
                Some(Quiz::Found(square))
            }
            Step::Guess(square) => Some(Quiz::Missed(square)),
            Step::Reveal => None,
        };
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.quiz, Some(Quiz::Asked | Quiz::Missed(_)))
    }

    /// Where a second try starts: before the turn shown, or the nearest that a person played.
    pub fn turns_before_retry(&self) -> usize {
        let earlier = self.own_turns().take_while(|&turn| turn <= self.shown).last();
        earlier.or(self.own_turns().next()).unwrap_or(self.turns())
    }

    pub(super) fn open_on_lesson(&mut self) {
        if let Some(turn) = self.worst_turn() {
            (self.shown, self.quiz) = (turn, Some(Quiz::Asked));
        } else if self.lost_from_the_start().is_some() {
            let ignored = self.own_turns().find(|&turn| self.ignored_threat(turn).is_some());
            self.shown = ignored.unwrap_or(self.shown);
        }
    }
}
