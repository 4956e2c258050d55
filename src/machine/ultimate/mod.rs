//! The engine for ultimate. docs/ultimate.md explains it.

pub mod board;
mod classic;
pub mod features;
pub mod network;
mod root;
mod tree;
mod tricky;

use std::sync::Arc;

use rand::Rng;

use super::search::LazyTable;
use super::{Advice, Thinker};
use crate::game::{Position, Rules, SquareSet};
use network::Network;
use tree::Tree;

pub struct UltimateSearch {
    network: Arc<Network>,
    table: LazyTable,
}

impl UltimateSearch {
    /// A search with other weights than the released ones, for learning better ones.
    pub fn with(network: Arc<Network>) -> Self {
        Self { network, table: LazyTable::default() }
    }
}

impl Default for UltimateSearch {
    fn default() -> Self {
        Self::with(Network::released())
    }
}

impl Thinker for UltimateSearch {
    fn think(
        &mut self,
        position: &Position,
        among: SquareSet,
        rng: &mut impl Rng,
        mut may_go_on: impl FnMut(u64) -> bool,
    ) -> Option<Advice> {
        let table = self.table.for_rules(position.rules());
        Tree::new(position, &self.network, table, &mut may_go_on).advise(position, among, rng)
    }

    fn prepare(&mut self, rules: Rules) {
        self.table.for_rules(rules);
    }
}
