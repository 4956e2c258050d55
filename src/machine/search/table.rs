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
    AtMost,
    AtLeast,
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
            Bound::AtMost => score <= window.start,
            Bound::AtLeast => score >= window.end,
            bound => bound == Bound::Exact,
        };
        holds.then_some(score)
    }
}

/// The result of searching one position.
pub struct Finding {
    pub score: i32,
    pub window: Range<i32>,
    pub depth: i32,
    pub best: Option<Square>,
}

impl Finding {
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

    pub fn is_cut_off(&self) -> bool {
        self.score >= self.window.end
    }
}

/// A table that is emptied when the rules change.
#[derive(Default)]
pub struct Memory(Option<(Rules, Table)>);

impl Memory {
    pub fn table(&mut self, rules: Rules) -> &mut Table {
        self.0.take_if(|(remembered, _)| *remembered != rules);
        &mut self.0.get_or_insert_with(|| (rules, Table::new())).1
    }
}

pub struct Table(Box<[Entry; ENTRIES]>);

impl Table {
    pub fn new() -> Self {
        Self(super::filled(Entry::default()))
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let entry = self.0[hash as usize % ENTRIES];
        (entry.check == (hash >> 32) as u32 && entry.bound != Bound::Unused).then_some(entry)
    }

    pub fn put(&mut self, hash: u64, ply: usize, Finding { score, window, depth, best }: Finding) {
        let bound = match score {
            _ if score <= window.start => Bound::AtMost,
            _ if score >= window.end => Bound::AtLeast,
            _ => Bound::Exact,
        };
        let best = best.or(self.get(hash).and_then(|old| old.best));
        self.0[hash as usize % ENTRIES] = Entry {
            check: (hash >> 32) as u32,
            score: score::from_here(score, ply) as i16,
            depth: depth as i16,
            best,
            bound,
        };
    }
}
