//! Iterative deepening over the moves of the position asked about.

use std::ops::Range;

use rand::Rng;
use rand::seq::SliceRandom;

use super::moves::MovePicker;
use super::patterns::Threat;
use super::score::{self, PROVEN, WIN};
use super::tree::{TURN, Tree};
use super::{Advice, aspiration, pruning};
use crate::game::{Outcome, Square, SquareSet};

const MAX_DEPTH: i32 = 60;
/// In tricky play every move costs many positions, so only this many are tried.
const TRICKY_WIDTH: usize = 40;

struct Candidate {
    square: Square,
    /// How far its rating falls short of the best one's.
    shortfall: i32,
    is_lost: bool,
}

impl Tree<'_> {
    /// `among` must hold a legal move.
    pub fn advise(&mut self, among: SquareSet, rng: &mut impl Rng) -> Advice {
        let board = &self.boards[0];
        let mover = board.mover;
        let wins = board.threats(mover, Threat::Win) & among;
        let mut candidates = self.candidates(wins.or_if_empty(among), rng);
        let (mut score, mut depth) = (if wins.is_empty() { 0 } else { WIN }, 0);
        while depth < MAX_DEPTH && !self.budget.is_spent && !is_settled(score, depth) {
            depth += 1;
            score = self.deepen(&mut candidates, depth * TURN, score);
        }
        let winner = if score > 0 { mover } else { mover.other() };
        let value = match self.rules.tricky() {
            Some(_) if wins.is_empty() => score as f32 / score::SURE as f32,
            _ => score::value(score),
        };
        Advice {
            square: candidates.iter().find(|it| !it.is_lost).unwrap_or(&candidates[0]).square,
            value: value.clamp(-1.0, 1.0).into(),
            proof: score::is_proven(score).then_some(Outcome::Won(winner)),
            depth: depth as u8,
            positions: self.budget.positions,
            turns_left: score::turns_left(score),
        }
    }

    fn candidates(&self, among: SquareSet, rng: &mut impl Rng) -> Vec<Candidate> {
        let board = &self.boards[0];
        let blocks = board.threats(board.mover.other(), Threat::Win) & among;
        let squares = if self.rules.tricky().is_none() { blocks.or_if_empty(among) } else { among };
        // On an empty board the estimates are all alike, so only the centre is tried.
        let squares = if board.occupied().is_empty() {
            (board.near() & among).or_if_empty(among)
        } else {
            squares
        };
        let candidate = |(square, shortfall)| Candidate { square, shortfall, is_lost: false };
        let mut candidates: Vec<_> =
            MovePicker::new(board, squares, &self.history).map(candidate).collect();
        // The first of equal moves is kept, so shuffling breaks ties at random.
        candidates.shuffle(rng);
        candidates.sort_by_key(|it| {
            (!blocks.contains(it.square), !board.near().contains(it.square), it.shortfall)
        });
        if self.rules.tricky().is_some() {
            candidates.truncate(TRICKY_WIDTH);
        }
        candidates
    }

    /// The score at this depth. If stopped, it gives the newest bound on it, or else the `last` one.
    fn deepen(&mut self, candidates: &mut [Candidate], depth: i32, last: i32) -> i32 {
        if last >= PROVEN {
            // Only a quicker win can replace the one in hand.
            self.search_root(candidates, depth, last..WIN).map_or(last, |score| score.max(last))
        } else if self.rules.tricky().is_some() {
            self.search_root(candidates, depth, -WIN..WIN).unwrap_or(last)
        } else {
            aspiration::around(last, depth, |window| self.search_root(candidates, depth, window))
        }
    }

    /// Moves the best candidate to the front. If stopped before one beats `alpha`, it has no score.
    fn search_root(
        &mut self,
        candidates: &mut [Candidate],
        depth: i32,
        Range { start: alpha, end: beta }: Range<i32>,
    ) -> Option<i32> {
        let (mut best, mut count) = (-WIN, 0);
        for index in 0..candidates.len() {
            let Candidate { square, shortfall, is_lost } = candidates[index];
            let floor = alpha.max(best);
            let is_late = self.rules.tricky().is_none()
                && pruning::should_prune_late_move(depth + TURN, count, shortfall);
            if (is_lost || is_late) && best > -PROVEN {
                continue;
            }
            let score = if self.rules.tricky().is_some() {
                self.tricky_move(0, square, depth - TURN, index, floor..beta)
            } else {
                let reduction = pruning::late_move_reduction(depth, index as i32, shortfall, true);
                self.classic_move(0, square, depth - TURN, reduction, floor..beta)
            };
            if self.budget.is_spent {
                return (best > alpha.max(-PROVEN)).then_some(best);
            }
            candidates[index].is_lost = score <= -PROVEN;
            count += i32::from(score > -PROVEN);
            if score > floor || (candidates[0].is_lost && score > best) {
                candidates[..=index].rotate_right(1);
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }
}

/// Whether a result is proven, and a deeper search is unlikely to change how soon it comes.
fn is_settled(score: i32, depth: i32) -> bool {
    score::is_proven(score) && depth >= WIN - score.abs()
}
