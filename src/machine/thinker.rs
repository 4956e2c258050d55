use std::fmt;

use rand::Rng;

use super::search::LineSearch;
use super::ultimate::UltimateSearch;
use super::{Engine, Solution, pick};
use crate::game::{Outcome, Position, Rules, Square, SquareSet};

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
    /// With a proof, the most turns that the game then lasts, this one included.
    pub(super) turns_left: u8,
}

/// One engine. Each web worker holds only its own, where [`Search`] holds them all.
pub trait Thinker {
    /// See [`Search::think`].
    fn think(
        &mut self,
        position: &Position,
        among: SquareSet,
        rng: &mut impl Rng,
        may_go_on: impl FnMut(u64) -> bool,
    ) -> Option<Advice>;

    /// Does the work that comes before any search under `rules`.
    fn prepare(&mut self, _rules: Rules) {}
}

/// A search of any game, classic or tricky. It remembers positions from one call to the next.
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
    lines: LineSearch,
    ultimate: UltimateSearch,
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
    /// A 3 by 3 game is looked up in its [`Solution`], and needs no budget.
    pub fn think(
        &mut self,
        position: &Position,
        among: SquareSet,
        rng: &mut impl Rng,
        may_go_on: impl FnMut(u64) -> bool,
    ) -> Option<Advice> {
        match Engine::of(position.rules()) {
            Engine::LineSearch => self.lines.think(position, among, rng, may_go_on),
            Engine::Ultimate => self.ultimate.think(position, among, rng, may_go_on),
            Engine::Solver | Engine::SlowSolver => look_up(position, among, rng),
        }
    }
}

impl Thinker for Search {
    fn think(
        &mut self,
        position: &Position,
        among: SquareSet,
        rng: &mut impl Rng,
        may_go_on: impl FnMut(u64) -> bool,
    ) -> Option<Advice> {
        Search::think(self, position, among, rng, may_go_on)
    }

    fn prepare(&mut self, rules: Rules) {
        match Engine::of(rules) {
            Engine::LineSearch => self.lines.prepare(rules),
            Engine::Ultimate => self.ultimate.prepare(rules),
            Engine::Solver | Engine::SlowSolver => {}
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}

/// A solved game needs no search.
fn look_up(position: &Position, among: SquareSet, rng: &mut impl Rng) -> Option<Advice> {
    let solution = Solution::of(position.rules())?;
    let square = pick(solution.best_among(position, among & position.legal_moves()), rng)?;
    let (value, mover) = (solution.move_value(position, square)?.odds.value(), position.to_move());
    let winner = if value > 0.0 { mover } else { mover.other() };
    let proof = (value.abs() == 1.0).then_some(Outcome::Won(winner));
    Some(Advice { square, value, proof, depth: 0, positions: 0, turns_left: 0 })
}
