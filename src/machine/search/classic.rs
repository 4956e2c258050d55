//! Principal variation search (PVS) for classic play.
//!
//! Unpromising moves are searched less deeply or not at all, but none is skipped while
//! every move tried so far loses. So a proven score is a real proof.

use std::ops::Range;

use super::moves::MovePicker;
use super::pruning::{self, DEFENCE_COST, FOUR_COST, HORIZON_VCF_DEPTH, INNER_VCF_DEPTH};
use super::score::{self, PROVEN, WIN};
use super::table::{Entry, NodeResult};
use super::tactics::Tactic;
use super::tree::{TURN, Tree};
use crate::game::{Square, SquareSet};

/// The search of one position, as its moves are tried.
struct Node {
    ply: usize,
    /// The depth that a move uses up, unless it is a four.
    cost: i32,
    found: NodeResult,
    tried: SquareSet,
    /// How many of the moves tried do not lose.
    count: i32,
}

impl Tree<'_> {
    /// A move's score. With a `reduction`, a shallower null-window search comes first.
    pub fn classic_move(
        &mut self,
        ply: usize,
        square: Square,
        depth: i32,
        reduction: Option<i32>,
        window: Range<i32>,
    ) -> i32 {
        let (alpha, beta) = (window.start, window.end);
        self.play(ply, square);
        let mut search = |depth, beta: i32| -self.classic(ply + 1, depth, -beta, -alpha);
        if let Some(reduction) = reduction {
            let mut score = search(depth - reduction, alpha + 1);
            if score > alpha && reduction > 0 && score < PROVEN {
                score = search(depth, alpha + 1);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        search(depth, beta)
    }

    /// The mover's score. At or past a bound, it is only a bound.
    fn classic(&mut self, ply: usize, depth: i32, alpha: i32, beta: i32) -> i32 {
        let board = &self.boards[ply];
        match board.tactic() {
            _ if self.budget.is_spent => 0,
            Tactic::Wins(turns) => score::win_at(ply, turns),
            Tactic::Loses => -score::win_at(ply, 2),
            Tactic::Drawn => 0,
            Tactic::Block(block) => self.classic_move(ply, block, depth, None, alpha..beta),
            // Any quicker win would have been seen above.
            Tactic::Open if score::win_at(ply, 5) <= alpha => alpha,
            Tactic::Open => match board.is_fork_threatened().then(|| board.defences()) {
                Some(SquareSet::EMPTY) => -score::win_at(ply, 4),
                _ if depth <= 0 => self.horizon(ply, board.evaluate(), beta),
                defences => self.open_position(ply, depth, alpha..beta, defences),
            },
        }
    }

    /// The score where the search ends: an estimate, unless there is a VCF.
    fn horizon(&mut self, ply: usize, estimate: i32, beta: i32) -> i32 {
        if estimate >= beta {
            return estimate;
        }
        self.vcf(ply, self.boards[ply].empty, HORIZON_VCF_DEPTH).unwrap_or(estimate)
    }

    /// Searches a position with a choice of moves: the `defences`, if it needs one.
    fn open_position(
        &mut self,
        ply: usize,
        mut depth: i32,
        window: Range<i32>,
        defences: Option<SquareSet>,
    ) -> i32 {
        let board = &self.boards[ply];
        let (hash, empty, near) = (board.hash(), board.empty, board.near());
        let is_pv = window.len() > 1;
        let entry = self.table.probe(hash);
        if let Some(entry) = entry
            && let Some(score) = entry.score_for(&window, ply)
            && (score::is_proven(score) || (i32::from(entry.depth) >= depth && !is_pv))
        {
            return score;
        }
        if !is_pv && let Some(score) = self.forward_prune(ply, depth, window.end, entry) {
            return score;
        }
        let hash_move = entry.and_then(|entry| entry.best).filter(|&best| empty.contains(best));
        if hash_move.is_none() {
            if let Some(win) = self.vcf(ply, empty, INNER_VCF_DEPTH) {
                return win;
            }
            depth = pruning::depth_without_hash_move(depth);
        }

        // Any move but a defence loses to the fork.
        let (cost, score) = match defences {
            Some(_) => (DEFENCE_COST, -score::win_at(ply, 4)),
            None => (TURN, -WIN),
        };
        let found = NodeResult { score, window, depth, best: None };
        let mut node = Node { ply, cost, found, tried: SquareSet::EMPTY, count: 0 };
        if let Some(hash_move) = hash_move {
            self.try_move(&mut node, hash_move, 0);
        }
        self.try_moves(&mut node, defences.unwrap_or(near));
        if defences.is_none() && node.found.score <= -PROVEN {
            self.try_moves(&mut node, empty - near);
        }
        if let Some(best) = node.found.best {
            self.history.update(self.boards[ply].mover, best, node.tried, depth);
        }
        self.store(ply, node.found)
    }

    /// A score that settles, without trying a move, whether the mover reaches `beta`.
    fn forward_prune(
        &mut self,
        ply: usize,
        depth: i32,
        beta: i32,
        entry: Option<Entry>,
    ) -> Option<i32> {
        if score::is_proven(beta) {
            return None;
        }
        let board = &self.boards[ply];
        let (estimate, is_threatened) = (board.evaluate(), board.is_fork_threatened());
        let estimate = entry.map_or(estimate, |entry| entry.corrected(estimate, ply));
        if pruning::is_reverse_futile(estimate - beta, depth, is_threatened) {
            return Some(estimate);
        }
        if pruning::should_razor(beta - estimate, depth) {
            return Some(self.horizon(ply, estimate, beta));
        }
        if is_threatened || board.follows_null_move() {
            return None;
        }
        // A mark never does harm, so some move is at least as good as a null move.
        let depth = pruning::null_move_depth(estimate - beta, depth)?;
        self.branch(ply).pass();
        (-self.classic(ply + 1, depth, -beta, 1 - beta) >= beta).then_some(beta)
    }

    fn try_moves(&mut self, node: &mut Node, squares: SquareSet) {
        if node.found.fails_high() {
            return;
        }
        for (square, shortfall) in MovePicker::new(&self.boards[node.ply], squares, &self.history) {
            if node.found.score > -PROVEN
                && pruning::should_prune_late_move(node.found.depth, node.count, shortfall)
            {
                return;
            }
            if !node.tried.contains(square) {
                self.try_move(node, square, shortfall);
            }
            if node.found.fails_high() || self.budget.is_spent {
                return;
            }
        }
    }

    fn try_move(&mut self, node: &mut Node, square: Square, shortfall: i32) {
        let (board, depth, window) =
            (&self.boards[node.ply], node.found.depth, node.found.window_left());
        let cost = if board.fours(board.mover).contains(square) { FOUR_COST } else { node.cost };
        let reduction =
            pruning::late_move_reduction(depth, node.count, shortfall, window.len() > 1);
        let score = self.classic_move(node.ply, square, depth - cost, reduction, window);
        node.found.add(square, score);
        node.tried = node.tried.with(square);
        node.count += i32::from(score > -PROVEN);
    }
}
