//! The puzzles. `./dev puzzles` wrote web/puzzles.txt, and docs/puzzles.md has its form.

use std::collections::BTreeMap;

use crate::game::Square;
use crate::model::values::progress::{Exercise, Progress, Set};
use crate::model::values::{Goal, Puzzle};
use crate::notation::Link;

/// The lines of every set. Each is parsed only when it is opened.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzles(BTreeMap<Set, Vec<String>>);

impl Puzzles {
    /// `None` unless the text has every set.
    pub fn read(text: &str) -> Option<Self> {
        let section = |set: Set| {
            let (_, rest) = text.split_once(&format!("[{}]", set.name()))?;
            let lines = rest.lines().skip(1).take_while(|line| !line.is_empty());
            Some((set, Vec::from_iter(lines.map(String::from))))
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

    /// The first puzzle of a set from `index` on, going round, that is not done.
    pub fn next_to_do(&self, set: Set, index: usize, progress: &Progress) -> Option<usize> {
        let count = self.count(set);
        let mut places = (index..index + count).map(|index| index % count);
        places.find(|&index| !progress.is_done(Exercise::Puzzle(set, index)))
    }
}
