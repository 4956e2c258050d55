//! All that the engine has said so far. The review, the quiz and the top moves read it from here,
//! so they cannot disagree.

use std::collections::{HashMap, HashSet};

use super::proofs::Proofs;
use crate::game::{Position, Square};
use crate::machine::Engine;
use crate::machine::judge::{self, Grade};
use crate::machine::question::{Answer, Basis, MOST_EFFORT, Question, Task, Worth};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// The top moves of each position by its deepest look, with the greatest effort that is not
    /// worth asking for again.
    tops: HashMap<Position, (u8, Answer)>,
    /// For each move that has been judged, what the engine said then.
    judged: HashMap<(Position, Square), Answer>,
    /// The positions that have been searched for a move that does not lose.
    rescued: HashSet<Position>,
    tries: HashMap<Position, Vec<Vec<Square>>>,
    proofs: Proofs,
}

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub grade: Grade,
    pub top: Worth,
    pub played: Worth,
}

impl Findings {
    /// The top moves.
    pub fn get(&self, position: &Position) -> Option<&Answer> {
        self.tops.get(position).map(|(_, answer)| answer)
    }

    /// The answer to [`Task::Tries`].
    pub fn tries(&self, position: &Position) -> Option<&[Vec<Square>]> {
        self.tries.get(position).map(Vec::as_slice)
    }

    /// `None` until the move has been judged. Whatever is found later can still change it.
    pub fn judgement(&self, position: &Position, square: Square) -> Option<Judgement> {
        let first = self.judged.get(&(*position, square))?;
        let mut answer = self.get(position).filter(|it| it.is_deep).unwrap_or(first).clone();
        let is_listed = answer.worth_of(square).is_some();
        if !is_listed {
            answer.worths.extend(first.worth_of(square));
        }
        self.proofs.revise(position, &mut answer);
        let top = answer.top()?;
        let played = self.proofs.worth(position, square).or(answer.worth_of(square))?;
        let is_trusted = |worth: Worth, is_deep: bool| worth.basis != Basis::Estimate || is_deep;
        let is_confirmed = is_trusted(top, answer.is_deep)
            && is_trusted(played, if is_listed { answer.is_deep } else { first.is_deep });
        let grade = match judge::grade(position, &answer, square)? {
            // A move that the hints starred is never blamed.
            _ if first.best.contains(square) => Grade::Best,
            grade if is_confirmed => grade,
            // A blame that no deep look has confirmed is not shown.
            grade => grade.min(Grade::Good),
        };
        Some(Judgement { grade, top, played })
    }

    pub fn insert(&mut self, Question { position, task }: Question, answer: Answer) {
        let rules = position.rules();
        let can_spread = rules.tricky().is_none() && !Engine::of(rules).is_exact();
        if can_spread {
            self.proofs.add_answer(&position, &answer);
        }
        match task {
            Task::Candidates(effort) if answer.is_deep || !self.has_deep_look(&position) => {
                self.tops.insert(position, (effort, answer));
            }
            Task::Judge(square) => {
                if answer.is_deep && !self.has_deep_look(&position) {
                    self.take_deep_look(position, answer.clone());
                }
                self.judged.insert((position, square), answer);
            }
            Task::Rescue(_) => {
                self.rescued.insert(position);
                self.take_deep_look(position, answer);
            }
            Task::Tries => _ = self.tries.insert(position, answer.lines),
            Task::Candidates(_) | Task::Hints | Task::Move(_) | Task::Odds(_) | Task::Skill(_) => {}
        }
        if can_spread {
            self.spread_proofs();
        }
    }

    /// What to ask of a position that has a move in it, and no answer yet.
    pub fn first_look(&self, &position: &Position) -> Option<Question> {
        let is_wanted = position.outcome().is_none() && self.get(&position).is_none();
        is_wanted.then_some(Question { position, task: Task::Candidates(0) })
    }

    /// What to ask next, while any of its values is only an estimate, or a blame has listed one move.
    pub fn deeper_look(&self, &position: &Position) -> Option<Question> {
        let (effort, answer) = self.tops.get(&position)?;
        let has_estimate = answer.worths.iter().any(|it| it.basis == Basis::Estimate);
        let is_wanted = *effort < MOST_EFFORT && (has_estimate || answer.is_deep);
        is_wanted.then_some(Question { position, task: Task::Candidates(effort + 1) })
    }

    /// What to ask if `square` has turned out to lose, and it is not known whether another move holds.
    pub fn rescue(&self, &position: &Position, square: Square) -> Option<Question> {
        let loses = |square| self.proofs.worth(&position, square).is_some_and(Worth::is_sure_loss);
        let deep_top = self.get(&position).filter(|it| it.is_deep).and_then(Answer::top);
        let is_wanted = loses(square)
            && !self.proofs.is_lost(&position)
            && !self.rescued.contains(&position)
            && deep_top.is_none_or(|top| loses(top.square));
        is_wanted.then_some(Question { position, task: Task::Rescue(square) })
    }

    fn has_deep_look(&self, position: &Position) -> bool {
        self.get(position).is_some_and(|it| it.is_deep)
    }

    /// Only the greatest effort looks further than a blame does.
    fn take_deep_look(&mut self, position: Position, answer: Answer) {
        let spent = self.tops.get(&position).map_or(0, |&(effort, _)| effort);
        self.tops.insert(position, (spent.max(MOST_EFFORT - 1), answer));
    }

    fn spread_proofs(&mut self) {
        let listed = self.tops.iter().flat_map(|(&position, (_, answer))| {
            answer.worths.iter().map(move |worth| (position, worth.square))
        });
        self.proofs.spread(&Vec::from_iter(self.judged.keys().copied().chain(listed)));
        for (position, (_, answer)) in &mut self.tops {
            self.proofs.revise(position, answer);
        }
    }
}
