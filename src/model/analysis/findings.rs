use std::collections::HashMap;

use crate::game::{Position, Square};
use crate::machine::question::{Answer, Basis, MOST_EFFORT, Question, Task};

/// What the engine has said so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// The top moves of each position, with the effort that found them.
    tops: HashMap<Position, (u8, Answer)>,
    /// For each move that has been tried, what it is to be graded by.
    by_move: HashMap<(Position, Square), Answer>,
}

impl Findings {
    pub fn get(&self, position: &Position) -> Option<&Answer> {
        self.tops.get(position).map(|(_, answer)| answer)
    }

    pub fn for_move(&self, position: Position, square: Square) -> Option<&Answer> {
        self.by_move.get(&(position, square))
    }

    pub fn insert(&mut self, Question { position, task }: Question, answer: Answer) {
        match task {
            Task::Candidates(effort) => _ = self.tops.insert(position, (effort, answer)),
            Task::Judge(square) => _ = self.by_move.insert((position, square), answer),
            Task::Hints | Task::Move(_) | Task::Odds(_) | Task::Skill(_) => {}
        }
    }

    /// What to ask of a position that has a move in it, and no answer yet.
    pub fn first_look(&self, &position: &Position) -> Option<Question> {
        let is_wanted = position.outcome().is_none() && self.get(&position).is_none();
        is_wanted.then_some(Question { position, task: Task::Candidates(0) })
    }

    /// What to ask next, while any of its values is only an estimate.
    pub fn deeper_look(&self, &position: &Position) -> Option<Question> {
        let (effort, answer) = self.tops.get(&position)?;
        let is_wanted =
            *effort < MOST_EFFORT && answer.worths.iter().any(|it| it.basis == Basis::Estimate);
        is_wanted.then_some(Question { position, task: Task::Candidates(effort + 1) })
    }
}
