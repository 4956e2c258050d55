//! Expectimax for tricky play. A score here is the mover's chance of winning minus the
//! chance of losing, in parts of `SURE`.
//!
//! The line in which no mark is cleared gets the full depth, and alpha-beta. Each strike
//! is searched less deeply.

use std::ops::Range;

use super::board::{Move, places};
use super::classic::late_move_reduction;
use super::tree::Tree;
use crate::machine::search::score::{self, SURE, WIN};
use crate::machine::search::{NodeResult, SCORE_SCALE, TURN};

/// With this much depth left or less, strikes are not searched.
const NO_STRIKE_DEPTH: i32 = 6 * TURN;
/// The most that an estimate made without them is worth.
const MAX_ESTIMATE: i32 = 9000;
/// A win found without them is worth this much less for each turn in which it may be spoiled.
const DELAY_COST: i32 = 25;
/// Strikes let a line go on for ever. Past this ply, they are not searched either.
const DEEPEST: usize = 40;
/// A window this narrow only asks whether a bound is reached.
const NARROW: usize = 40;

impl Tree<'_> {
    /// A move's score. With a `reduction`, a shallower null-window search comes first.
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
                self.chance_node(ply, chosen, depth - reduction, window.start..window.start + 1);
            if score <= window.start {
                return score;
            }
        }
        self.chance_node(ply, chosen, depth, window)
    }

    /// A move's score, averaged over all that chance may do after it.
    fn chance_node(&mut self, ply: usize, chosen: Move, depth: i32, window: Range<i32>) -> i32 {
        self.play(ply, chosen);
        let board = self.nodes[ply + 1].board;
        let marks =
            if board.closed >> chosen.board & 1 == 1 { 0 } else { board.occupied(chosen.board) };
        let hit = self.hits.map_or(0.0, |hits| hits[marks.count_ones() as usize]);
        let (spared, mut struck) = (1.0 - hit * marks.count_ones() as f32, 0.0);
        // The less likely a strike is, the less depth it gets.
        let strike_depth = depth - TURN * if hit * 4.0 > spared { 2 } else { 5 };
        for place in places(marks) {
            self.clear(ply + 1, Move { place, ..chosen });
            struck -= hit * self.tricky(ply + 2, strike_depth, -SURE..SURE) as f32;
        }
        score::with_strikes(struck, spared, window, |window| self.tricky(ply + 1, depth, window))
    }

    fn tricky(&mut self, ply: usize, depth: i32, window: Range<i32>) -> i32 {
        if let Some(score) = self.decided(ply) {
            return from_classic(score);
        }
        if depth <= NO_STRIKE_DEPTH || ply >= DEEPEST || self.budget.is_spent {
            return self.without_strikes(ply, depth.min(NO_STRIKE_DEPTH), window);
        }
        // These scores are in other units than the classic search's, so they have other keys.
        let key = !self.nodes[ply].board.hash();
        let entry = self.table.probe(key);
        let deep_enough = entry.filter(|entry| i32::from(entry.depth) >= depth);
        if let Some(score) = deep_enough.and_then(|entry| entry.score_for(&window, ply)) {
            return score;
        }
        let mut found = NodeResult { score: -SURE, window, depth, best: None };
        let hash_move = self.hash_move(ply, entry.and_then(|entry| entry.best));
        if let Some(hash_move) = hash_move {
            found.add(
                hash_move.square(),
                self.chance_node(ply, hash_move, depth - TURN, found.window_left()),
            );
        }
        let (mut top, width) = (None, depth / TURN);
        let rest = (!found.fails_high()).then(|| self.rate(ply, hash_move));
        for (count, (rating, chosen)) in
            (i32::from(hash_move.is_some())..width).zip(rest.into_iter().flatten())
        {
            let shortfall = *top.get_or_insert(rating) - rating;
            let reduction = (count > 0).then(|| late_move_reduction(depth, count, shortfall));
            found.add(
                chosen.square(),
                self.tricky_move(ply, chosen, depth - TURN, reduction, found.window_left()),
            );
            if found.fails_high() {
                break;
            }
        }
        self.store(key, ply, found)
    }

    /// The classic search's score, in these units. Its network still allows for lightning.
    fn without_strikes(&mut self, ply: usize, depth: i32, window: Range<i32>) -> i32 {
        let low = to_classic(window.start);
        let high =
            if window.len() > NARROW { to_classic(window.end).max(low) + 1 } else { low + 1 };
        let score = self.classic(ply, depth, low..high);
        let converted = from_classic(score);
        // Rounding must not turn a bound into an exact score.
        match score {
            _ if score <= low => converted.min(window.start.max(-SURE)),
            _ if score >= high && window.len() <= NARROW => converted.max(window.end.min(SURE)),
            _ => converted,
        }
    }
}

fn from_classic(score: i32) -> i32 {
    if score::is_proven(score) {
        score.signum() * (SURE - DELAY_COST * (WIN - score.abs())).max(MAX_ESTIMATE)
    } else {
        (score::value(score) * MAX_ESTIMATE as f32) as i32
    }
}

fn to_classic(score: i32) -> i32 {
    if score.abs() > MAX_ESTIMATE {
        score.signum() * (WIN - (SURE - score.abs()) / DELAY_COST)
    } else {
        let value = (score as f32 / MAX_ESTIMATE as f32).clamp(-0.9999, 0.9999);
        (2.0 * SCORE_SCALE * value.atanh()).floor() as i32
    }
}
