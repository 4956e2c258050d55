//! A second opinion on an estimate, from a larger search.

use std::cell::RefCell;
use std::collections::HashMap;

use rand::SeedableRng;
use tricky_tic_tac_toe::game::{Position, Square, SquareSet};
use tricky_tic_tac_toe::machine::{Advice, Search};
use tricky_tic_tac_toe::model::Dice;

/// Fifty times as many positions as a hint has.
#[allow(dead_code, reason = "the tests have time only for a smaller one")]
pub const FIFTY_HINTS: u64 = 2_500_000;

#[derive(Default)]
pub struct LargerSearch {
    /// With none, it has no opinions.
    positions: u64,
    found: RefCell<HashMap<(Position, SquareSet), Option<Advice>>>,
}

impl LargerSearch {
    pub fn of(positions: u64) -> Self {
        Self { positions, ..Self::default() }
    }

    pub fn best(&self, position: &Position) -> Option<Advice> {
        self.among(position, position.legal_moves())
    }

    pub fn of_move(&self, position: &Position, square: Square) -> Option<Advice> {
        let best = self.best(position)?;
        // If the best move loses, so does every other.
        if best.square == square || is_proven_loss(best) {
            return Some(best);
        }
        self.among(position, SquareSet::EMPTY.with(square))
    }

    /// How much a move gives away.
    pub fn cost(&self, position: &Position, square: Square) -> Option<f64> {
        Some(self.best(position)?.value - self.of_move(position, square)?.value)
    }

    fn among(&self, position: &Position, among: SquareSet) -> Option<Advice> {
        let dice = &mut Dice::seed_from_u64(1);
        let search = || Search::new().think(position, among, dice, |seen| seen < self.positions);
        if self.positions == 0 {
            return None;
        }
        *self.found.borrow_mut().entry((*position, among)).or_insert_with(search)
    }
}

pub fn is_proven_loss(advice: Advice) -> bool {
    advice.proof.is_some() && advice.value < 0.0
}
