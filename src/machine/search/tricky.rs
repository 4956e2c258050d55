//! Expectimax for tricky play. A score here is the mover's chance of winning minus
//! the chance of losing, in parts of `SURE`.
//!
//! The line in which no mark is cleared gets the full depth, and alpha-beta. Each strike
//! is searched less deeply. Near the horizon, a discount stands in for the strikes.

use std::ops::Range;

use super::moves::MovePicker;
use super::patterns::Threat;
use super::score::{self, SURE};
use super::table::NodeResult;
use super::tactics::Tactic;
use super::tree::{TURN, Tree};
use crate::game::{Square, SquareSet};

/// With less depth than this left, strikes are not searched.
const STRIKE_DEPTH: i32 = 3 * TURN;
/// About how many marks a lead depends on.
const MARKS_THAT_MATTER: f32 = 3.5;
/// Strikes let a line go on for ever. Past this ply, they are not searched either.
const DEEPEST: usize = 60;

impl Tree<'_> {
    /// The score of a move that comes after `count` others. A late one is reduced first.
    pub fn tricky_move(
        &mut self,
        ply: usize,
        square: Square,
        depth: i32,
        count: usize,
        window: Range<i32>,
    ) -> i32 {
        if count >= 2 && depth > TURN {
            let reduced_depth = TURN.max(depth - 80 * count.ilog2() as i32);
            let score =
                self.chance_node(ply, square, reduced_depth, window.start..window.start + 1);
            if score <= window.start {
                return score;
            }
        }
        self.chance_node(ply, square, depth, window)
    }

    /// A move's score, averaged over all that chance may do after it.
    fn chance_node(&mut self, ply: usize, square: Square, depth: i32, window: Range<i32>) -> i32 {
        self.play(ply, square);
        let board = &self.boards[ply + 1];
        if board.empty.is_empty() {
            return 0;
        }
        let marks = board.occupied();
        let (mut spared, mut struck) = (self.survival(ply + 1), 0.0);
        if depth >= STRIKE_DEPTH && ply < DEEPEST {
            let hit = self.hits[marks.len()];
            spared = 1.0 - hit * marks.len() as f32;
            // The less likely a strike is, the less depth it gets.
            let depth = depth - TURN.max((60.0 * (spared / hit).ln()) as i32);
            for mark in marks {
                self.branch(ply + 1).clear(mark);
                struck -= hit * self.tricky(ply + 2, depth, -SURE..SURE) as f32;
            }
        }
        score::with_strikes(struck, spared, window, |window| self.tricky(ply + 1, depth, window))
    }

    fn tricky(&mut self, ply: usize, depth: i32, window: Range<i32>) -> i32 {
        let is_shallow = depth < STRIKE_DEPTH || ply >= DEEPEST;
        match self.boards[ply].tactic() {
            _ if self.budget.is_spent => 0,
            Tactic::Wins(1) => SURE,
            Tactic::Drawn => 0,
            Tactic::Wins(turns) if is_shallow => self.forced_win(ply, turns),
            Tactic::Loses if is_shallow => -self.forced_win(ply, 2),
            Tactic::Block(block) if is_shallow => self.chance_node(ply, block, depth, window),
            _ if depth <= 0 || ply >= DEEPEST => self.tricky_horizon(ply, window.end),
            _ => self.tricky_choice(ply, depth, window),
        }
    }

    fn tricky_choice(&mut self, ply: usize, depth: i32, window: Range<i32>) -> i32 {
        let board = &self.boards[ply];
        let entry = self.table.probe(board.hash());
        if let Some(entry) = entry.filter(|entry| i32::from(entry.depth) >= depth)
            && let Some(score) = entry.score_for(&window, ply)
        {
            return score;
        }
        // Blocking helps even against two threats, as a strike may then break the other.
        let threats = |threat| board.threats(board.mover.other(), threat);
        let (squares, cost) = match threats(Threat::Win).len() {
            0 if board.is_fork_threatened() => (board.defences() | threats(Threat::Fork), TURN / 2),
            0 => (board.near().or_if_empty(board.empty), TURN),
            1 => (threats(Threat::Win), 0),
            _ => (threats(Threat::Win) | board.fours(board.mover), TURN),
        };
        let hash_move = entry.and_then(|entry| entry.best).filter(|&best| squares.contains(best));
        let rest = MovePicker::new(board, squares - SquareSet::from_iter(hash_move), &self.history);
        let moves = hash_move.into_iter().chain(rest.map(|(square, _)| square));
        let mut found = NodeResult { score: -SURE, window, depth, best: None };
        for (count, square) in moves.take((6 + 2 * depth / TURN) as usize).enumerate() {
            found.add(
                square,
                self.tricky_move(ply, square, depth - cost, count, found.window_left()),
            );
            if found.fails_high() || self.budget.is_spent {
                break;
            }
        }
        self.store(ply, found)
    }

    fn tricky_horizon(&mut self, ply: usize, beta: i32) -> i32 {
        const VCF_DEPTH: i32 = 4;
        let estimate = (score::value(self.boards[ply].evaluate()) * SURE as f32) as i32;
        if estimate < beta
            && let Some(win) = self.vcf(ply, self.boards[ply].empty, VCF_DEPTH)
        {
            return estimate.max(self.forced_win(ply, score::win_at(ply, 0) - win));
        }
        estimate
    }

    /// The score of a win that would be forced in so many turns, but for chance.
    fn forced_win(&self, ply: usize, turns: i32) -> i32 {
        (SURE as f32 * self.survival(ply).powi(turns - 1)) as i32
    }

    /// The share of a lead that outlasts one turn's chance.
    fn survival(&self, ply: usize) -> f32 {
        let marks = self.boards[ply].occupied().len();
        1.0 - self.hits[marks] * MARKS_THAT_MATTER.min(marks as f32)
    }
}
