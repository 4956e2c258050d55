//! What the session asks of the engines, and the machine's move.

use super::awaited::Awaited;
use super::{Effect, Problem, Session, Ticket};
use crate::game::Square;
use crate::machine::question::{Answer, Question, Task};
use crate::machine::{Level, pick};
use crate::notation::Seat;

#[derive(Debug, Default)]
pub struct Thinking {
    question: Awaited<Question>,
    /// The machine thinks during its pause, and moves when both are over.
    pause: Awaited<()>,
    /// The last answer about the game on the board.
    answer: Option<(Question, Answer)>,
    has_failed: bool,
}

impl Session {
    /// What each move is worth to the person, once that is known and wanted.
    pub fn hints(&self) -> Option<&Answer> {
        self.answer().filter(|_| self.game.seat_to_move() == Some(Seat::Here))
    }

    pub fn has_engine(&self) -> bool {
        !self.thinking.has_failed
    }

    /// Does all the thinking that can be done now, and asks for the rest.
    pub(super) fn think(&mut self) {
        loop {
            if let Some(square) = self.machine_move() {
                self.thinking.answer = None;
                if self.take_turn(square).is_err() {
                    return;
                }
            }
            let wanted = self.question();
            if wanted.as_ref() == self.thinking.question.job() {
                return;
            }
            if self.thinking.question.cancel().is_some() {
                self.effects.push(Effect::StopThinking);
            }
            let Some(question) = wanted else { return };
            match question.answer_at_once().or_else(|| self.stand_in(question)) {
                Some(answer) => self.learn(question, answer),
                None if self.thinking.has_failed => return,
                None => {
                    let ticket = self.thinking.question.start(question);
                    return self.effects.push(Effect::Think(ticket, question));
                }
            }
        }
    }

    pub(super) fn hear(&mut self, ticket: Ticket, answer: Option<Answer>) {
        match (self.thinking.question.finish(ticket), answer) {
            (Some(question), Some(answer)) => self.learn(question, answer),
            (Some(_), None) => {
                (self.thinking.has_failed, self.problem) = (true, Some(Problem::NoEngine));
                self.effects.push(Effect::StopThinking);
            }
            (None, _) => {}
        }
    }

    /// What stopped the worker may have passed.
    pub(super) fn try_engine_again(&mut self) {
        self.thinking.has_failed = false;
        self.problem.take_if(|problem| *problem == Problem::NoEngine);
    }

    pub(super) fn pause(&mut self, ms: u32) {
        self.thinking.pause.cancel();
        if self.game.machine_to_move().is_some() {
            let ticket = self.thinking.pause.start(());
            self.effects.push(Effect::Wait(ticket, ms));
        }
    }

    pub(super) fn end_pause(&mut self, ticket: Ticket) {
        self.thinking.pause.finish(ticket);
    }

    /// The one place where the machine's move is decided.
    fn machine_move(&mut self) -> Option<Square> {
        let is_due = self.game.machine_to_move().is_some() && self.thinking.pause.job().is_none();
        let best = self.answer().filter(|_| is_due)?.best;
        pick(best, &mut self.dice)
    }

    fn stand_in(&self, question: Question) -> Option<Answer> {
        let is_needed = self.thinking.has_failed && matches!(question.task, Task::Move(_));
        let planner = Question { task: Task::Move(Level::Planner), ..question };
        is_needed.then(|| planner.answer_at_once())?
    }

    fn learn(&mut self, question: Question, answer: Answer) {
        match &mut self.review {
            Some(review) if review.question() == Some(question) => review.learn(&answer),
            _ => self.thinking.answer = Some((question, answer)),
        }
    }

    fn answer(&self) -> Option<&Answer> {
        let (question, answer) = self.thinking.answer.as_ref()?;
        (Some(*question) == self.question_about_game()).then_some(answer)
    }

    fn question(&self) -> Option<Question> {
        let about_review = self.review.as_ref().and_then(|review| review.question());
        about_review.or_else(|| self.question_about_game().filter(|_| self.answer().is_none()))
    }

    fn question_about_game(&self) -> Option<Question> {
        let task = match self.game.seat_to_move()? {
            Seat::Machine(level) => Task::Move(level),
            Seat::Here if self.shows_hints() => Task::Hints,
            _ => return None,
        };
        Some(Question { position: *self.game.position(), task })
    }
}
