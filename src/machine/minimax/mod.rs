//! A machine that looks ahead: minimax and alpha-beta on 3 by 3, with all of their working kept.
//!
//! Every value is for the side that moves first in the search, which is called Max: 1 for a win,
//! 0 for a draw and -1 for a loss. The other side is Min.
//!
//! ```
//! use tricky_tic_tac_toe::game::{Position, Rules};
//! use tricky_tic_tac_toe::machine::minimax::{Algorithm, search};
//!
//! let tree = search(&Position::new(Rules::default()), Algorithm::AlphaBeta).unwrap();
//! assert_eq!((tree.value, tree.nodes), (0.0, 18_297));
//! ```

mod steps;
mod tree;

use std::rc::Rc;

use rustc_hash::FxHashMap;
use strum::{Display, EnumString, VariantArray};

pub use steps::{Step, Visit};
pub use tree::{Bound, Branch, Kind, Node, Window};

use super::Solution;
use super::chain::sequels;
use crate::game::{Mark, Position, Square, Turn, UnknownName};

/// Where marks can go, a game need never end. There the search stops after so many turns.
const DEPTH_LIMIT: u8 = 2;

/// How a search goes through the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case", parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Algorithm {
    /// Every move, in reading order.
    #[default]
    Minimax,
    /// In reading order, until the rest cannot change the result.
    AlphaBeta,
    /// Alpha-beta, with the best move tried first. The solver says which that is.
    #[strum(serialize = "best-first")]
    OrderedAlphaBeta,
}

/// The whole tree of a search from `start`, or `None` on a board larger than 3 by 3.
pub fn search(start: &Position, algorithm: Algorithm) -> Option<Rc<Node>> {
    let rules = start.rules();
    let solution = Solution::of(rules)?;
    let mut searcher =
        Searcher { algorithm, max: start.to_move(), solution, known: FxHashMap::default() };
    let limit = if rules.always_ends() { None } else { Some(DEPTH_LIMIT) };
    Some(searcher.search(start, Window::OPEN, limit))
}

struct Searcher {
    algorithm: Algorithm,
    max: Mark,
    solution: &'static Solution,
    /// Two orders of moves often lead to one position. They then share its subtree, though it is
    /// counted for both. So the half million nodes of the whole game take the room of 5,478.
    known: FxHashMap<(Position, [u64; 2], Option<u8>), Rc<Node>>,
}

impl Searcher {
    fn search(&mut self, position: &Position, window: Window, turns_left: Option<u8>) -> Rc<Node> {
        let key = (*position, [window.alpha.to_bits(), window.beta.to_bits()], turns_left);
        if let Some(node) = self.known.get(&key) {
            return node.clone();
        }
        let node = Rc::new(match position.outcome() {
            Some(outcome) => Node::leaf(*position, Kind::End, outcome.value_for(self.max)),
            None if turns_left == Some(0) => {
                Node::leaf(*position, Kind::Limit, self.exact_value(position))
            }
            None => self.choice(position, window, turns_left.map(|turns| turns - 1)),
        });
        self.known.insert(key, node.clone());
        node
    }

    /// Searches below each move in turn. [`Node::inner`] then takes the highest of their values for
    /// Max, and the lowest for Min.
    fn choice(&mut self, position: &Position, on_entry: Window, turns_left: Option<u8>) -> Node {
        let kind = if position.to_move() == self.max { Kind::Max } else { Kind::Min };
        let (mut branches, mut window) = (Vec::new(), on_entry);
        for square in self.moves(position) {
            // A move that is cut off is kept, with no node, so that it can be drawn.
            let mut branch = Branch { turn: Turn::new(square), chance: 1.0, node: None };
            if window.alpha < window.beta {
                let node = self.play(position, square, window, turns_left);
                // Minimax never narrows its window, and so cuts nothing off.
                if self.algorithm != Algorithm::Minimax {
                    window = window.after(kind, node.value);
                }
                branch.node = Some(node);
            }
            branches.push(branch);
        }
        Node::inner(*position, kind, on_entry, branches)
    }

    /// A move leads to the other side's choice or, under lightning, to a node of chance.
    fn play(
        &mut self,
        position: &Position,
        square: Square,
        window: Window,
        turns_left: Option<u8>,
    ) -> Rc<Node> {
        let marked = position.after(square);
        if position.rules().tricky().is_none() || marked.outcome().is_some() {
            return self.search(&marked, window, turns_left);
        }
        // An average needs the true value of every case, so each has an open window.
        let branches = sequels(position, square).into_iter().map(|(turn, next, chance)| Branch {
            turn,
            chance,
            node: Some(self.search(&next, Window::OPEN, turns_left)),
        });
        Rc::new(Node::inner(marked, Kind::Chance, Window::OPEN, branches.collect()))
    }

    fn moves(&self, position: &Position) -> Vec<Square> {
        let legal = position.legal_moves();
        match self.algorithm {
            Algorithm::Minimax | Algorithm::AlphaBeta => legal.iter().collect(),
            Algorithm::OrderedAlphaBeta => {
                let best = self.solution.best_moves(position);
                best.iter().chain(legal - best).collect()
            }
        }
    }

    fn exact_value(&self, position: &Position) -> f64 {
        let odds = self.solution.odds(position);
        if position.to_move() == self.max { odds.value() } else { odds.reversed().value() }
    }
}
