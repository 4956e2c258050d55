//! What was skill in a game, and what was luck.

mod answers;
mod ledger;
mod lines;
mod mistake;
mod review;
mod scene;
mod tour;
mod verdict;
mod why;

pub use answers::Answers;
pub use ledger::Ledger;
pub use lines::{Fork, Lines};
pub use mistake::Mistake;
pub use review::Review;
pub use tour::{Quiz, Step};
pub use verdict::{Luck, Verdict};
pub use why::{Branch, Why};

use super::game::Game;
use crate::machine::question::{Answer, Question};

#[derive(Debug, Default)]
pub struct Analysis {
    review: Option<Review>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(Box<Game>),
    Close,
    Step(Step),
    /// The answer to [`Analysis::question`].
    Answered(Answer),
}

impl Analysis {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn question(&self) -> Option<Question> {
        self.review()?.question()
    }

    /// A review only reads a game, so it has no effects.
    pub fn update(&mut self, action: Action) {
        match (action, &mut self.review) {
            (Action::Open(game), review) => *review = Review::of(&game),
            (Action::Close, review) => *review = None,
            (Action::Step(step), Some(review)) => review.take(step),
            (Action::Answered(answer), Some(review)) => review.take_answer(&answer),
            (Action::Step(_) | Action::Answered(_), None) => {}
        }
    }
}
