//! The puzzles. `./dev puzzles` wrote web/puzzles.txt, and docs/puzzles.md has its form.

use std::collections::BTreeMap;

use crate::game::{Square, Tricky};
use crate::model::values::progress::{Exercise, Kind, Progress, Set};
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
        let win = if set.kind == Kind::Gomoku { Goal::WinByFours } else { Goal::WinIn };
        let goal = moves.parse().map_or(Goal::BestMove, |moves| win(moves, answer));
        Some((Puzzle { start: *link.parse::<Link>().ok()?.record.position(), goal }, answer))
    }

    /// The index of the puzzle that is played at this place. Saves and dates go by indices, which
    /// never change, while a set begins with its puzzles under the usual lightning.
    pub fn index_at(&self, set: Set, place: usize) -> Option<usize> {
        self.order(set).get(place).copied()
    }

    /// The first place in a set from `place` on, going round, whose puzzle is not done.
    pub fn next_to_do(&self, set: Set, place: usize, progress: &Progress) -> Option<usize> {
        let order = self.order(set);
        let mut places = (place..place + order.len()).map(|place| place % order.len());
        places.find(|&place| !progress.is_done(Exercise::Puzzle(set, order[place])))
    }

    fn order(&self, set: Set) -> Vec<usize> {
        let is_unusual = |&index: &usize| {
            let tricky = self.get(set, index).and_then(|(it, _)| it.start.rules().tricky());
            tricky.is_some_and(|it| it != Tricky::default())
        };
        let mut order = Vec::from_iter(0..self.count(set));
        if set.kind == Kind::Tricky {
            order.sort_by_cached_key(is_unusual);
        }
        order
    }
}
