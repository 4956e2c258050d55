//! Takes the parts' questions to the engine, and each answer to the part that asked.

use super::engine_client::{Asker, Query};
use super::screen_dispatch::News;
use crate::machine::question::Answer;
use crate::model::{Model, Problem, Screen, Ticket, play};

impl Model {
    /// Whether the screen is waiting for a worker that has failed, with no stand-in for it.
    pub fn is_engine_stuck(&self) -> bool {
        let is_waiting = |query: Query| match query.asker {
            Asker::Play => matches!(self.screen, Screen::Play) && !self.engine.has_stood_in(),
            Asker::Screen => true,
            Asker::Skill => false,
        };
        self.engine.has_failed() && self.request_for_engine().is_some_and(is_waiting)
    }

    pub(in crate::model) fn ask_engine(&mut self) {
        // The solver answers at once, and an answer can raise another question.
        while let Some((query, answer)) =
            self.engine.ask(self.request_for_engine(), &mut self.effects)
        {
            self.deliver(query, answer);
        }
        self.let_planner_stand_in();
    }

    pub(super) fn hear_engine(&mut self, ticket: Ticket, answer: Option<Answer>) {
        if let Some((query, answer)) = self.engine.hear(ticket, answer, &mut self.effects) {
            self.forget_engine_failure();
            self.deliver(query, answer);
        }
    }

    pub(super) fn forget_engine_failure(&mut self) {
        self.engine.reset();
        self.withdraw(&Problem::StandIn);
    }

    /// There is one engine, and whatever covers the game has it first.
    fn request_for_engine(&self) -> Option<Query> {
        let from = |asker| move |question| Query { asker, question };
        (self.screen.question().map(from(Asker::Screen)))
            .or_else(|| self.play.question(self.preferences()).map(from(Asker::Play)))
            .or_else(|| self.skill_question().map(from(Asker::Skill)))
    }

    fn deliver(&mut self, Query { asker, question }: Query, answer: Answer) {
        match asker {
            Asker::Play => self.update_play(play::Action::Answered((question, answer).into())),
            Asker::Screen => self.tell_screen(News::Answered((question, answer).into())),
            Asker::Skill => self.valuations.insert(question, answer),
        }
    }

    /// Behind another screen, the machine can wait for its own engine.
    fn let_planner_stand_in(&mut self) {
        let is_news = !self.engine.has_stood_in();
        if matches!(self.screen, Screen::Play)
            && let Some(question) = self.play.question(self.preferences())
            && let Some(answer) = self.engine.stand_in(question)
        {
            self.deliver(Query { asker: Asker::Play, question }, answer);
            self.update_play(play::Action::NoteHelp);
            if is_news {
                self.problem = Some(Problem::StandIn);
            }
        }
    }
}
