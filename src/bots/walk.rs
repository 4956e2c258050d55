//! Goes through the games that can follow from a start, the shortest first.

use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashSet;

use crate::game::{Position, Record, Square, Turn};
use crate::machine::chain::sequels;

/// Each game carries a `T`, which is whatever the walker must remember about it.
pub struct Walk<T> {
    waiting: VecDeque<(Record, T)>,
    /// With none, a position is come to again by each path that leads to it.
    seen: Option<FxHashSet<(Position, T)>>,
}

impl<T: Copy + Eq + Hash> Walk<T> {
    pub fn new(start: &Record, notes: impl IntoIterator<Item = T>, takes_every_path: bool) -> Self {
        let waiting = VecDeque::from_iter(notes.into_iter().map(|note| (start.clone(), note)));
        let seen = waiting.iter().map(|(game, note)| (*game.position(), *note)).collect();
        Self { waiting, seen: (!takes_every_path).then_some(seen) }
    }

    pub fn next(&mut self) -> Option<(Record, T)> {
        self.waiting.pop_front()
    }

    /// Adds what a legal move may lead to, whatever lightning does.
    pub fn follow(&mut self, game: &Record, square: Square, note: T) {
        for (turn, next, _) in sequels(game.position(), square) {
            if self.seen.as_mut().is_none_or(|seen| seen.insert((next, note))) {
                self.waiting.push_back((extended(game, turn), note));
            }
        }
    }
}

/// A copy of `game`, with one more legal turn.
pub fn extended(game: &Record, turn: Turn) -> Record {
    let mut game = game.clone();
    game.play(turn).expect("a legal turn");
    game
}
