use std::collections::HashMap;

use crate::game::Position;
use crate::machine::question::{Answer, Basis, MOST_EFFORT, Question, Task};

/// The top moves of each position that has been looked at, with the effort that found them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers(HashMap<Position, (u8, Answer)>);

impl Answers {
    pub fn get(&self, position: &Position) -> Option<&Answer> {
        self.0.get(position).map(|(_, answer)| answer)
    }

    pub fn insert(&mut self, position: Position, effort: u8, answer: Answer) {
        self.0.insert(position, (effort, answer));
    }

    /// What to ask of a position that has a move in it, and no answer yet.
    pub fn first_look(&self, &position: &Position) -> Option<Question> {
        let is_wanted = position.outcome().is_none() && self.get(&position).is_none();
        is_wanted.then_some(Question { position, task: Task::Candidates(0) })
    }

    /// What to ask next, while any of its values is only an estimate.
    pub fn deeper_look(&self, &position: &Position) -> Option<Question> {
        let (effort, answer) = self.0.get(&position)?;
        let is_wanted =
            *effort < MOST_EFFORT && answer.worths.iter().any(|it| it.basis == Basis::Estimate);
        is_wanted.then_some(Question { position, task: Task::Candidates(effort + 1) })
    }
}
