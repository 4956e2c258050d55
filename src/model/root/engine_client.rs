use crate::machine::Level;
use crate::machine::question::{Answer, Question, Task};
use crate::model::Pending;
use crate::model::{Effect, Ticket};

/// Gets one question at a time answered: at once if it can be, and else by a worker.
#[derive(Debug, Default)]
pub struct EngineClient {
    asked: Pending<Question>,
    health: Health,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Health {
    #[default]
    Working,
    /// The planner makes the machine's moves, and nothing else is answered.
    Failed,
    /// It failed last time, and is being given another go.
    Retrying,
}

impl EngineClient {
    pub fn has_failed(&self) -> bool {
        self.health != Health::Working
    }

    /// What stopped the worker may have passed.
    pub fn retry(&mut self) {
        if self.health == Health::Failed {
            self.health = Health::Retrying;
        }
    }

    /// Forgets a failure, so that another one is news.
    pub fn reset(&mut self) {
        self.health = Health::Working;
    }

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
        let answer = question.answer_at_once();
        if answer.is_none() && self.health != Health::Failed {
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
        self.health = if answer.is_some() { Health::Working } else { Health::Failed };
        if answer.is_none() {
            effects.push(Effect::StopEngine);
        }
        Some((question, answer?))
    }

    /// The planner's move, in place of one that no worker is going to give.
    pub fn stand_in(&self, question: Question) -> Option<(Question, Answer)> {
        if self.health != Health::Failed || !matches!(question.task, Task::Move(_)) {
            return None;
        }
        Some((
            question,
            Question { task: Task::Move(Level::Planner), ..question }.answer_at_once()?,
        ))
    }
}
