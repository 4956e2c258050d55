//! Expectimax for tricky play. A score here is the mover's chance of winning minus the
//! chance of losing, in parts of `SURE`.
//!
//! The line in which no mark is cleared gets the full depth, and alpha-beta. Each strike
//! is searched less deeply.

use std::ops::Range;

use super::board::{Move, places};
use super::classic::reduction;
use super::tree::{MAX_PLY, Tree};
use crate::machine::search::score::{self, SURE};
use crate::machine::search::{Finding, TURN};

impl Tree<'_> {
    /// A move's score. With a `reduction`, it must first pass a narrow, shallower search.
    pub fn tricky_move(
        &mut self,
        ply: usize,
        chosen: Move,
        depth: i32,
        reduction: Option<i32>,
        window: Range<i32>,
    ) -> i32 {
        if let Some(reduction) = reduction.filter(|&it| it > 0) {
            let score =
                self.average(ply, chosen, depth - reduction, window.start..window.start + 1);
            if score <= window.start {
                return score;
            }
        }
        self.average(ply, chosen, depth, window)
    }

    /// A move's score, averaged over all that chance may do after it.
    fn average(&mut self, ply: usize, chosen: Move, depth: i32, window: Range<i32>) -> i32 {
        self.play(ply, chosen);
        let board = self.nodes[ply + 1].board;
        let marks =
            if board.closed >> chosen.board & 1 == 1 { 0 } else { board.occupied(chosen.board) };
        let hit = self.hits.map_or(0.0, |hits| hits[marks.count_ones() as usize]);
        let (spared, mut struck) = (1.0 - hit * marks.count_ones() as f32, 0.0);
        // The less likely a strike is, the less depth it gets.
        let strike_depth = depth - TURN * if hit * 4.0 > spared { 1 } else { 4 };
        for place in places(marks) {
            self.clear(ply + 1, Move { place, ..chosen });
            struck -= hit * self.tricky(ply + 2, strike_depth, -SURE..SURE) as f32;
        }
        score::with_strikes(struck, spared, window, |window| self.tricky(ply + 1, depth, window))
    }

    fn tricky(&mut self, ply: usize, depth: i32, window: Range<i32>) -> i32 {
        if let Some(score) = self.decided(ply) {
            return score.signum() * SURE;
        }
        if depth <= 0 || ply >= MAX_PLY || self.budget.is_spent {
            return (score::value(self.evaluate(ply)) * SURE as f32) as i32;
        }
        let entry = self.table.get(self.nodes[ply].board.hash());
        let deep_enough = entry.filter(|entry| i32::from(entry.depth) >= depth);
        if let Some(score) = deep_enough.and_then(|entry| entry.score_for(&window, ply)) {
            return score;
        }
        let mut found = Finding { score: -SURE, window, depth, best: None };
        let first = self.remembered(ply, entry.and_then(|entry| entry.best));
        if let Some(first) = first {
            found.add(first.square(), self.average(ply, first, depth - TURN, found.window_left()));
        }
        let (mut top, width) = (None, 2 + depth / TURN);
        let rest = (!found.is_cut_off()).then(|| self.rate(ply, first));
        for (count, (rating, chosen)) in
            (i32::from(first.is_some())..width).zip(rest.into_iter().flatten())
        {
            let shortfall = *top.get_or_insert(rating) - rating;
            let reduction = (count > 0).then(|| reduction(depth, count, shortfall));
            found.add(
                chosen.square(),
                self.tricky_move(ply, chosen, depth - TURN, reduction, found.window_left()),
            );
            if found.is_cut_off() {
                break;
            }
        }
        self.remember(ply, found)
    }
}
