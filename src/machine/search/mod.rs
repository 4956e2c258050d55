//! The search that plays larger boards. docs/search.md explains it.

pub(super) mod aspiration;
mod board;
#[cfg(test)]
mod board_tests;
mod budget;
mod classic;
mod geometry;
mod lookup;
mod moves;
mod patterns;
mod pruning;
mod root;
pub(super) mod score;
mod shapes;
mod table;
mod tactics;
mod tree;
mod tricky;
#[cfg(feature = "tuning")]
pub mod tuning;
mod vcf;
mod weights;

use rand::Rng;

use super::{Advice, Thinker};
use crate::game::{Position, Rules, SquareSet};
use lookup::LookupTables;
use tree::Tree;
pub(super) use {
    budget::Budget,
    lookup::SCORE_SCALE,
    table::{LazyTable, NodeResult, TranspositionTable},
    tree::TURN,
};

/// The search of the standard game, on any board.
#[derive(Default)]
pub struct LineSearch {
    table: LazyTable,
}

impl Thinker for LineSearch {
    fn think(
        &mut self,
        position: &Position,
        among: SquareSet,
        rng: &mut impl Rng,
        mut may_go_on: impl FnMut(u64) -> bool,
    ) -> Option<Advice> {
        let (among, table) =
            (among & position.legal_moves(), self.table.for_rules(position.rules()));
        (!among.is_empty()).then(|| Tree::new(position, table, &mut may_go_on).advise(among, rng))
    }

    fn prepare(&mut self, rules: Rules) {
        LookupTables::of(rules);
        self.table.for_rules(rules);
    }
}

/// A large array, made on the heap so that it never crosses the stack.
fn filled<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
    vec![item; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N items"))
}
