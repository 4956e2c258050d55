//! What the model asks of the engines, and the machine's move.

use super::pending::Pending;
use super::{Action, Effect, EngineClient, Model, Problem, Ticket};
use crate::game::Square;
use crate::machine::pick;
use crate::machine::question::{Answer, Question, Task};
use crate::notation::Seat;

#[derive(Debug, Default)]
pub struct Thinking {
    engine: EngineClient,
    /// The machine thinks during its pause, and moves when both are over.
    pause: Pending<()>,
    answer: Option<(Question, Answer)>,
}

impl Model {
    /// What each move is worth to the person, once that is known and wanted.
    pub fn hints(&self) -> Option<&Answer> {
        self.answer().filter(|_| self.game.seat_to_move() == Some(Seat::Here))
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
            let of_game = self.question().filter(|_| self.answer().is_none());
            let wanted = self.screens_question().or(of_game);
            let Some(answer) = self.thinking.engine.ask(wanted, &mut self.effects) else { return };
            self.take_answer(answer);
        }
    }

    pub(super) fn hear(&mut self, ticket: Ticket, answer: Option<Answer>) {
        if let Some(answer) = self.thinking.engine.hear(ticket, answer, &mut self.effects) {
            self.take_answer(answer);
        } else if self.thinking.engine.has_failed {
            self.problem = Some(Problem::NoEngine);
        }
    }

    pub fn has_engine_failed(&self) -> bool {
        self.thinking.engine.has_failed
    }

    fn screens_question(&self) -> Option<Question> {
        self.analysis.question().or_else(|| self.learn.question())
    }

    fn take_answer(&mut self, (question, answer): (Question, Answer)) {
        match (self.screens_question(), self.learn.screen()) {
            (Some(_), None) => self.analysis.update(super::analysis::Action::Answered(answer)),
            (Some(_), Some(_)) => self.update_learn(super::learn::Action::Answered(answer)),
            _ => self.thinking.answer = Some((question, answer)),
        }
    }

    /// What stopped the worker may have passed.
    pub(super) fn try_engine_again(&mut self) {
        self.thinking.engine.has_failed = false;
        self.problem.take_if(|problem| *problem == Problem::NoEngine);
    }

    pub(super) fn pause(&mut self, ms: u32) {
        self.thinking.pause.cancel();
        if self.game.machine_to_move().is_some() {
            let ticket = self.thinking.pause.start(());
            self.effects.push(Effect::Wait(ms, Box::new(Action::Waited(ticket))));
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

    fn answer(&self) -> Option<&Answer> {
        let (question, answer) = self.thinking.answer.as_ref()?;
        (Some(*question) == self.question()).then_some(answer)
    }

    fn question(&self) -> Option<Question> {
        let task = match self.game.seat_to_move()? {
            Seat::Machine(level) => Task::Move(level),
            Seat::Here if self.shows_hints() => Task::Hints,
            _ => return None,
        };
        Some(Question { position: *self.game.position(), task })
    }
}
