//! The puzzles. `./dev puzzles` wrote web/puzzles.txt, and docs/puzzles.md has its form.

use std::collections::BTreeMap;

use crate::game::{Position, Square, SquareSet};
use crate::model::progress::{Exercise, Progress, Set};
use crate::notation::Link;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    pub start: Position,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Any move that the game's engine finds as good as the best.
    BestMove,
    /// A forced win in so many moves, of which only this one can be the first.
    WinIn(u8, Square),
    OneOf(SquareSet),
}

/// The lines of every set. Each is parsed only when it is opened.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzles(BTreeMap<Set, Vec<String>>);

impl Puzzles {
    /// `None` unless the text has every set.
    pub fn read(text: &str) -> Option<Self> {
        let section = |set: Set| {
            let (_, rest) = text.split_once(&format!("[{}]", set.name()))?;
            let lines = rest.lines().skip(1).take_while(|line| !line.is_empty());
            Some((set, Vec::from_iter(lines.map(String::from)))).filter(|(_, it)| !it.is_empty())
        };
        Set::all().map(section).collect::<Option<_>>().map(Self)
    }

    pub fn count(&self, set: Set) -> usize {
        self.0[&set].len()
    }

    /// The puzzle, and its one right first move.
    pub fn get(&self, set: Set, index: usize) -> Option<(Puzzle, Square)> {
        let [moves, answer, link] = Vec::from_iter(self.0[&set].get(index)?.split(' '))[..] else {
            return None;
        };
        let answer = answer.parse().ok()?;
        let goal = moves.parse().map_or(Goal::BestMove, |moves| Goal::WinIn(moves, answer));
        Some((Puzzle { start: *link.parse::<Link>().ok()?.record.position(), goal }, answer))
    }

    /// The first puzzle of a set from `index` on, going round, that has not been solved.
    pub fn next_unsolved(&self, set: Set, index: usize, progress: &Progress) -> usize {
        let count = self.count(set);
        let mut places = (index..index + count).map(|index| index % count);
        let is_unsolved = |&index: &usize| !progress.is_solved(Exercise::Puzzle(set, index));
        places.find(is_unsolved).unwrap_or(index % count)
    }
}
