//! The transposition table: what earlier searches found out about a position.

use std::ops::Range;

use super::score;
use crate::game::{Rules, Square};

/// About 3 MB.
const ENTRIES: usize = 1 << 18;

#[derive(Clone, Copy, Default, PartialEq)]
enum Bound {
    #[default]
    Unused,
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    check: u32,
    score: i16,
    pub depth: i16,
    pub best: Option<Square>,
    bound: Bound,
}

impl Entry {
    /// Its score, if that holds for a search with this window.
    pub fn score_for(&self, window: &Range<i32>, ply: usize) -> Option<i32> {
        let score = score::from_root(self.score.into(), ply);
        let holds = match self.bound {
            Bound::Upper => score <= window.start,
            Bound::Lower => score >= window.end,
            bound => bound == Bound::Exact,
        };
        holds.then_some(score)
    }

    /// A search, however shallow, knows better than the network. So an exact score replaces the
    /// `estimate`, and so does a bound that contradicts it. A proof is no estimate, and is left out.
    pub fn corrected(&self, estimate: i32, ply: usize) -> i32 {
        let searched = self.score_for(&(estimate..estimate), ply);
        searched.filter(|&score| !score::is_proven(score)).unwrap_or(estimate)
    }
}

/// The result of searching one position.
pub struct NodeResult {
    pub score: i32,
    pub window: Range<i32>,
    pub depth: i32,
    pub best: Option<Square>,
}

impl NodeResult {
    /// Takes in one move's score.
    pub fn add(&mut self, square: Square, score: i32) {
        if score > self.window_left().start {
            self.best = Some(square);
        }
        self.score = self.score.max(score);
    }

    /// The scores that would still make a difference.
    pub fn window_left(&self) -> Range<i32> {
        self.window.start.max(self.score)..self.window.end
    }

    pub fn fails_high(&self) -> bool {
        self.score >= self.window.end
    }
}

/// A table that is made on first use, and emptied when the rules change.
#[derive(Default)]
pub struct LazyTable(Option<(Rules, TranspositionTable)>);

impl LazyTable {
    pub fn for_rules(&mut self, rules: Rules) -> &mut TranspositionTable {
        self.0.take_if(|(old, _)| *old != rules);
        &mut self.0.get_or_insert_with(|| (rules, TranspositionTable::new())).1
    }
}

pub struct TranspositionTable(Box<[Entry; ENTRIES]>);

impl TranspositionTable {
    pub fn new() -> Self {
        Self(super::filled(Entry::default()))
    }

    pub fn probe(&self, hash: u64) -> Option<Entry> {
        let entry = self.0[hash as usize % ENTRIES];
        (entry.check == (hash >> 32) as u32 && entry.bound != Bound::Unused).then_some(entry)
    }

    pub fn store(
        &mut self,
        hash: u64,
        ply: usize,
        NodeResult { score, window, depth, best }: NodeResult,
    ) {
        let bound = match score {
            _ if score <= window.start => Bound::Upper,
            _ if score >= window.end => Bound::Lower,
            _ => Bound::Exact,
        };
        let best = best.or(self.probe(hash).and_then(|old| old.best));
        self.0[hash as usize % ENTRIES] = Entry {
            check: (hash >> 32) as u32,
            score: score::from_here(score, ply) as i16,
            depth: depth as i16,
            best,
            bound,
        };
    }
}
