//! What the engine has said of the moves and the levels whose skill is shown.

use std::collections::HashMap;

use crate::game::{Position, Rules};
use crate::machine::Level;
use crate::machine::judge::{self, Grade};
use crate::machine::question::{Answer, Question, Task};
use crate::machine::skill::Cost;
use crate::model::Game;

/// A turn of the person's in which the squares differed in value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub turn: usize,
    pub grade: Grade,
    pub cost: Cost,
}

#[derive(Debug, Default)]
pub struct Valuations {
    positions: HashMap<Position, Answer>,
    levels: HashMap<(Level, Rules), u8>,
}

/// Something that is known, or else what the engine must be asked next to find it out.
pub type Known<T> = Result<T, Box<Question>>;

impl Valuations {
    pub fn insert(&mut self, Question { position, task }: Question, answer: Answer) {
        match (task, answer.skill) {
            (Task::Skill(level), Some(skill)) => {
                _ = self.levels.insert((level, position.rules()), skill)
            }
            _ => _ = self.positions.insert(position, answer),
        }
    }

    pub fn choices(&self, game: &Game) -> Known<Vec<Choice>> {
        let mut choices = Vec::new();
        for (turn, (position, played)) in
            game.record.positions().zip(game.record.turns()).enumerate()
        {
            if game.is_played_here(turn) {
                let question = Question { position, task: Task::Hints };
                let known = self.positions.get(&position).cloned();
                let answer = known.or_else(|| question.answer_at_once()).ok_or(question)?;
                let grade = judge::grade(&position, &answer, played.square);
                let judged = grade.zip(Cost::of(&answer, played.square));
                choices.extend(judged.map(|(grade, cost)| Choice { turn, grade, cost }));
            }
        }
        Ok(choices)
    }

    pub fn level(&self, level: Level, rules: Rules) -> Known<u8> {
        let question = Question { position: Position::new(rules), task: Task::Skill(level) };
        self.levels.get(&(level, rules)).copied().ok_or(question.into())
    }
}
