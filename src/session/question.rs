//! What the session asks of the search, on boards too large for the solver.

use tricky_tic_tac_toe::game::{Position, Square, SquareSet};
use tricky_tic_tac_toe::machine::Plan;

use super::{Dialog, Session};

/// How long the search thinks about a move or a hint.
pub const THINKING_MS: u32 = 250;

/// Which of these squares is best here?
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    pub position: Position,
    pub among: SquareSet,
    pub ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub square: Square,
    /// The mover's chance of winning minus the chance of losing.
    pub value: f64,
    /// Whether `value` is a proven win or loss.
    pub is_proven: bool,
}

/// Whether the search has its worker.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Worker {
    #[default]
    Usable,
    Failed,
    /// It failed, and the person has dismissed the news.
    GivenUp,
}

impl Session {
    /// What the search should be working on now.
    pub fn question(&self) -> Option<Question> {
        match &self.dialog {
            Some(Dialog::Review(review)) => review.question(),
            _ => None,
        }
        .or_else(|| self.unanswered_question())
    }

    /// The search's answer about the game on the board: the machine's move, or a hint.
    pub fn estimate(&self) -> Option<Estimate> {
        let (question, estimate) = self.answer?;
        (Some(question) == self.question_about_game()).then_some(estimate)
    }

    /// Whether the machine is to move, and has yet to hear from the search.
    pub fn is_machine_searching(&self) -> bool {
        self.game.machine_to_move().is_some() && self.unanswered_question().is_some()
    }

    pub(super) fn take_answer(&mut self, question: Question, estimate: Estimate) {
        if Some(question) == self.question_about_game() {
            self.answer = Some((question, estimate));
        }
        // A tricky game can come back to the same position.
        while let Some(Dialog::Review(review)) = &mut self.dialog
            && review.question() == Some(question)
        {
            review.learn(estimate);
        }
    }

    fn unanswered_question(&self) -> Option<Question> {
        let answered = self.answer.map(|(question, _)| question);
        self.question_about_game().filter(|&question| Some(question) != answered)
    }

    fn question_about_game(&self) -> Option<Question> {
        let position = *self.game.position();
        if position.rules().size() == 3 || position.outcome().is_some() {
            return None;
        }
        let among = match self.game.machine_to_move().map(|level| level.plan(&position)) {
            Some(Plan::Search(among)) => among,
            None if self.settings.hints => position.legal_moves(),
            _ => return None,
        };
        Some(Question { position, among, ms: THINKING_MS })
    }
}
