//! Principal variation search (PVS) for classic play.
//!
//! The network rates every move, and the lower the rating the less depth a move gets.
//! None is skipped while every move tried so far loses, so a proven score is a real proof.

use std::ops::Range;

use super::board::Move;
use super::tree::Tree;
use crate::machine::search::score::{self, PROVEN, WIN};
use crate::machine::search::{NodeResult, TURN};

/// A lead of this much for each turn of depth is trusted without a search.
const REVERSE_FUTILITY_MARGIN: i32 = 45;
/// A move is dropped if its rating falls short by this much for each turn of depth.
const FUTILITY_MARGIN: i32 = 35;
/// A stored score this far from the window is clear.
const CLEAR_MARGIN: i32 = 50;
/// A clear score is trusted from a search that lacked this much depth.
const MOST_DEPTH_LACKING: i32 = 3 * TURN;
/// The depth given back for a move that wins a small board, as trades come in runs.
const CAPTURE_EXTENSION: i32 = 45;

impl Tree<'_> {
    /// A move's score. With a `reduction`, a shallower null-window search comes first.
    pub fn classic_move(
        &mut self,
        ply: usize,
        chosen: Move,
        depth: i32,
        reduction: Option<i32>,
        window: Range<i32>,
    ) -> i32 {
        self.play(ply, chosen);
        if let Some(score) = self.decided(ply + 1) {
            return -score;
        }
        let is_capture = self.nodes[ply].board.won != self.nodes[ply + 1].board.won;
        let depth = if is_capture { depth + CAPTURE_EXTENSION } else { depth };
        let (alpha, beta) = (window.start, window.end);
        let mut search = |depth, beta: i32| -self.classic(ply + 1, depth, -beta..-alpha);
        if let Some(reduction) = reduction {
            let mut score = search(depth - reduction, alpha + 1);
            if score > alpha && reduction > 0 {
                score = search(depth, alpha + 1);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        search(depth, beta)
    }

    /// The mover's score. At or past a bound, it is only a bound.
    pub fn classic(&mut self, ply: usize, depth: i32, window: Range<i32>) -> i32 {
        let estimate = self.evaluate(ply);
        let is_pv = window.len() > 1;
        let is_reverse_futile = !is_pv
            && !score::is_proven(window.end)
            && estimate - window.end >= REVERSE_FUTILITY_MARGIN * depth / TURN;
        if depth <= 0 || is_reverse_futile || self.budget.is_spent {
            return estimate;
        }
        let entry = self.table.probe(self.nodes[ply].board.hash());
        if let Some(entry) = entry
            && let Some(score) = entry.score_for(&window, ply)
            && is_trusted(score, depth - i32::from(entry.depth), &window)
        {
            return score;
        }
        let mut found = NodeResult { score: -WIN, window, depth, best: None };
        let hash_move = self.hash_move(ply, entry.and_then(|entry| entry.best));
        if let Some(hash_move) = hash_move {
            found.add(
                hash_move.square(),
                self.classic_move(ply, hash_move, depth - TURN, None, found.window_left()),
            );
        }
        if !found.fails_high() {
            self.try_rest(ply, &mut found, hash_move, estimate);
        }
        self.store(self.nodes[ply].board.hash(), ply, found)
    }

    fn try_rest(
        &mut self,
        ply: usize,
        found: &mut NodeResult,
        hash_move: Option<Move>,
        estimate: i32,
    ) {
        let (depth, mut top) = (found.depth, hash_move.map(|_| estimate));
        for (count, (rating, chosen)) in
            (i32::from(hash_move.is_some())..).zip(self.rate(ply, hash_move))
        {
            let window = found.window_left();
            let is_futile =
                found.score > -PROVEN && rating + FUTILITY_MARGIN * depth / TURN <= window.start;
            if depth <= TURN || score::is_proven(rating) || is_futile {
                // The rest are rated no higher.
                return found.add(chosen.square(), rating);
            }
            let shortfall = *top.get_or_insert(rating) - rating;
            let reduction = (count > 0).then(|| late_move_reduction(depth, count, shortfall));
            found.add(
                chosen.square(),
                self.classic_move(ply, chosen, depth - TURN, reduction, window),
            );
            if found.fails_high() || self.budget.is_spent {
                return;
            }
        }
    }
}

/// Whether a stored score settles a search, though it `lacks` so much of the depth asked for.
fn is_trusted(score: i32, lacks: i32, window: &Range<i32>) -> bool {
    let is_clear = !score::is_proven(window.end) && (score - window.end).abs() >= CLEAR_MARGIN;
    let may_lack = if is_clear { MOST_DEPTH_LACKING } else { 0 };
    score::is_proven(score) || (window.len() == 1 && lacks <= may_lack)
}

/// How much less depth a move gets, after `count` others and rated this far below the best.
pub fn late_move_reduction(depth: i32, count: i32, shortfall: i32) -> i32 {
    let for_lateness = 20 * (depth / TURN).max(1).ilog2() as i32 * (1 + count.ilog2() as i32);
    (for_lateness + shortfall.clamp(0, 400) * 9 / 5).min(depth - 2 * TURN).max(0)
}
