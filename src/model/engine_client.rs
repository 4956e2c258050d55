use super::pending::Pending;
use super::{Effect, Ticket};
use crate::machine::Level;
use crate::machine::question::{Answer, Question, Task};

/// Gets one question at a time answered: at once if it can be, and else by a worker.
#[derive(Debug, Default)]
pub struct EngineClient {
    asked: Pending<Question>,
    /// Once a worker has failed, the planner makes the moves, and nothing else is answered.
    pub has_failed: bool,
}

impl EngineClient {
    /// Drops any question but the `wanted` one, and returns its answer if that is to hand.
    pub fn ask(
        &mut self,
        wanted: Option<Question>,
        effects: &mut Vec<Effect>,
    ) -> Option<(Question, Answer)> {
        if wanted.as_ref() == self.asked.job() {
            return None;
        }
        effects.extend(self.asked.cancel().map(|_| Effect::StopEngine));
        let question = wanted?;
        let answer = question.answer_at_once().or_else(|| self.stand_in(question));
        if answer.is_none() && !self.has_failed {
            effects.push(Effect::AskEngine(self.asked.start(question), question));
        }
        Some((question, answer?))
    }

    /// Takes a worker's answer, unless it is stale.
    pub fn hear(
        &mut self,
        ticket: Ticket,
        answer: Option<Answer>,
        effects: &mut Vec<Effect>,
    ) -> Option<(Question, Answer)> {
        let question = self.asked.finish(ticket)?;
        if answer.is_none() {
            self.has_failed = true;
            effects.push(Effect::StopEngine);
        }
        Some((question, answer?))
    }

    fn stand_in(&self, question: Question) -> Option<Answer> {
        let is_needed = self.has_failed && matches!(question.task, Task::Move(_));
        let planner = Question { task: Task::Move(Level::Planner), ..question };
        is_needed.then(|| planner.answer_at_once())?
    }
}
