//! Iterative deepening over the moves of the position asked about.

use std::ops::Range;

use rand::Rng;
use rand::seq::SliceRandom;

use super::board::Move;
use super::classic::late_move_reduction;
use super::tree::Tree;
use crate::game::{Outcome, Position, SquareSet};
use crate::machine::Advice;
use crate::machine::search::score::{self, PROVEN, SURE, WIN};
use crate::machine::search::{TURN, aspiration};

const MAX_DEPTH: i32 = 100;

impl Tree<'_> {
    pub fn advise(
        &mut self,
        position: &Position,
        among: SquareSet,
        rng: &mut impl Rng,
    ) -> Option<Advice> {
        let wins = position.winning_moves(position.to_move()) & among;
        let squares = wins.or_if_empty(among & position.legal_moves());
        let mut moves =
            Vec::from_iter(squares.iter().map(Move::of).map(|it| (self.static_score(0, it), it)));
        // The first of equal moves is kept, so shuffling breaks ties at random.
        moves.shuffle(rng);
        moves.sort_by_key(|&(rating, _)| -rating);
        moves.first()?;
        let (mut score, mut depth) = (if wins.is_empty() { 0 } else { WIN }, 0);
        while depth < MAX_DEPTH && !self.budget.is_spent && !score::is_proven(score) {
            depth += 1;
            let mut search = |window| self.search_root(&mut moves, depth * TURN, window);
            score = if position.rules().tricky().is_some() {
                search(-WIN..WIN).unwrap_or(score)
            } else {
                aspiration::around(score, depth * TURN, search)
            };
        }
        let is_linear = self.hits.is_some() && wins.is_empty();
        let value = if is_linear { score as f32 / SURE as f32 } else { score::value(score) };
        let winner = if score > 0 { position.to_move() } else { position.to_move().other() };
        Some(Advice {
            square: moves[0].1.square(),
            value: value.clamp(-1.0, 1.0).into(),
            proof: score::is_proven(score).then_some(Outcome::Won(winner)),
            depth: depth as u8,
            positions: self.budget.positions,
            turns_left: score::turns_left(score),
        })
    }

    /// Brings the best move to the front. If stopped too soon to know one, it has no score.
    fn search_root(
        &mut self,
        moves: &mut [(i32, Move)],
        depth: i32,
        window: Range<i32>,
    ) -> Option<i32> {
        let top = moves.iter().map(|&(rating, _)| rating).max()?;
        let mut best = -WIN;
        for index in 0..moves.len() {
            let (rating, chosen) = moves[index];
            let reduction =
                (index > 0).then(|| late_move_reduction(depth, index as i32, top - rating) / 2);
            let search = if self.hits.is_some() { Self::tricky_move } else { Self::classic_move };
            let floor = best.max(window.start);
            let score = search(self, 0, chosen, depth - TURN, reduction, floor..window.end);
            if self.budget.is_spent {
                // A move that has just been shown to lose must not be the one played.
                if index > 0 && best <= -PROVEN {
                    moves[..=index].rotate_right(1);
                }
                return (best > window.start.max(-PROVEN)).then_some(best);
            }
            if score > floor || (best <= -PROVEN && score > best) {
                moves[..=index].rotate_right(1);
            }
            best = best.max(score);
            if best >= window.end {
                break;
            }
        }
        Some(best)
    }
}
