//! The search that plays larger boards. docs/search.md explains it.

mod board;
#[cfg(test)]
mod board_tests;
mod classic;
mod crossings;
mod forcing;
mod geometry;
mod knowledge;
mod moves;
mod pruning;
mod root;
mod score;
mod shapes;
mod table;
mod tactics;
mod tree;
mod tricky;
#[cfg(feature = "tuning")]
pub mod tuning;
mod weights;

use std::fmt;

use rand::Rng;

use crate::game::{Outcome, Position, Rules, Square, SquareSet};
use table::Table;
use tree::Tree;

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The best move found.
    pub square: Square,
    /// An estimate of the mover's chance of winning minus the chance of losing.
    pub value: f64,
    /// The result of that move with best play, if the search proved a win or a loss.
    /// A loss means that every move it was allowed loses.
    pub proof: Option<Outcome>,
    /// How many times it deepened.
    pub depth: u8,
    /// How many positions it looked at.
    pub positions: u64,
}

/// A search of any board, classic or tricky. It remembers positions from one call to the next.
///
/// ```
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
/// use tricky_tic_tac_toe::game::{Mark, Outcome};
/// use tricky_tic_tac_toe::{machine::Search, notation::Link};
///
/// let link: Link = "size=11&moves=e6.a1.f6.k1.g6.a11".parse()?;
/// let position = link.record.position();
/// let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
/// let budget = |positions| positions < 10_000;
/// let advice = Search::new().think(position, position.legal_moves(), &mut rng, budget).unwrap();
/// assert_eq!(advice.proof, Some(Outcome::Won(Mark::X)));
/// # Ok::<(), tricky_tic_tac_toe::notation::LinkError>(())
/// ```
#[derive(Default)]
pub struct Search {
    memory: Option<(Rules, Table)>,
}

impl Search {
    /// A search that remembers nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The best of the moves `among`, or `None` if none of them is legal.
    ///
    /// `may_go_on` is called every few hundred positions, with the count so far. If
    /// it reads only that count, a new search with the same seed repeats exactly.
    pub fn think(
        &mut self,
        position: &Position,
        among: SquareSet,
        rng: &mut impl Rng,
        mut may_go_on: impl FnMut(u64) -> bool,
    ) -> Option<Advice> {
        let among = among & position.legal_moves();
        self.memory.take_if(|(rules, _)| *rules != position.rules());
        let (_, table) = self.memory.get_or_insert_with(|| (position.rules(), Table::new()));
        (!among.is_empty()).then(|| Tree::new(position, table, &mut may_go_on).advise(among, rng))
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}

/// A large array, made on the heap so that it never crosses the stack.
fn filled<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
    vec![item; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N items"))
}
