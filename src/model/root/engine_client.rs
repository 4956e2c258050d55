use crate::machine::Level;
use crate::machine::question::{Answer, Question, Task};
use crate::model::{Effect, Pending, Ticket};

/// Gets one question at a time answered: at once if it can be, and else by a worker.
#[derive(Debug, Default)]
pub struct EngineClient {
    asked: Pending<Query>,
    health: Health,
    /// Whether the planner has made a move since the worker last worked.
    has_stood_in: bool,
}

/// A question, and who is to get its answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    pub asker: Asker,
    pub question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asker {
    Play,
    /// The screen in view, if it is not the game.
    Screen,
    Skill,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Health {
    #[default]
    Working,
    /// Nothing is asked of the worker until the person does something.
    Failed,
    /// The worker failed last time, and is being given another go.
    Retrying,
}

impl EngineClient {
    pub fn has_failed(&self) -> bool {
        self.health != Health::Working
    }

    pub fn has_stood_in(&self) -> bool {
        self.has_stood_in
    }

    /// Lets a failed worker be asked again, as the fault may have passed.
    pub fn retry(&mut self) {
        if self.health == Health::Failed {
            self.health = Health::Retrying;
        }
    }

    /// Forgets a failure, so that another one is news.
    pub fn reset(&mut self) {
        (self.health, self.has_stood_in) = (Health::Working, false);
    }

    /// Drops any query but the `wanted` one, and returns its answer if that is to hand.
    pub fn ask(
        &mut self,
        wanted: Option<Query>,
        effects: &mut Vec<Effect>,
    ) -> Option<(Query, Answer)> {
        if wanted.as_ref() == self.asked.job() {
            return None;
        }
        effects.extend(self.asked.cancel().map(|_| Effect::StopEngine));
        let query = wanted?;
        let answer = query.question.answer_at_once();
        if answer.is_none() && self.health != Health::Failed {
            effects.push(Effect::AskEngine(self.asked.start(query), query.question));
        }
        Some((query, answer?))
    }

    /// Takes a worker's answer, unless it is stale.
    pub fn hear(
        &mut self,
        ticket: Ticket,
        answer: Option<Answer>,
        effects: &mut Vec<Effect>,
    ) -> Option<(Query, Answer)> {
        let query = self.asked.finish(ticket)?;
        if answer.is_none() {
            self.health = Health::Failed;
            effects.push(Effect::StopEngine);
        }
        Some((query, answer?))
    }

    /// The planner's move, in place of one that no worker is going to give.
    pub fn stand_in(&mut self, question: Question) -> Option<Answer> {
        if self.health != Health::Failed || !matches!(question.task, Task::Move(_)) {
            return None;
        }
        self.has_stood_in = true;
        Question { task: Task::Move(Level::Planner), ..question }.answer_at_once()
    }
}
