//! What `tools/tune` needs to see of the search. It is no part of the public interface.

use super::board::Board;
pub use super::geometry::OFFSETS;
pub use super::lookup::SCORE_SCALE;
pub use super::patterns::{PAIRS, Patterns};
use super::tactics::Tactic;
pub use super::weights::*;
use crate::game::{Position, Square};

/// An empty square, as the weights see it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    /// The mover's pattern there, and the rival's.
    pub patterns: [u16; 2],
    /// From the rival's last move, and from the mover's own.
    pub offsets: [u8; 2],
    /// Whether the search would rate it as a move.
    pub is_candidate: bool,
}

/// A position, as the weights see it.
pub struct Features {
    /// Every empty square.
    pub spots: Vec<(Square, Spot)>,
    /// Which of the two sets of ratings applies.
    pub is_fork_threatened: bool,
}

/// `None` where threats decide the matter, so that the weights are never asked.
pub fn features(position: &Position, last_moves: [Square; 2]) -> Option<Features> {
    let board = Board::new(position);
    let is_fork_threatened = board.is_fork_threatened();
    let candidates = if is_fork_threatened { board.defences() } else { board.near() };
    let spot = |square: Square| Spot {
        patterns: board.patterns(square).map(|pattern| pattern.index() as u16),
        offsets: last_moves.map(|last| board.lookup.geometry.offsets[last.index()][square.index()]),
        is_candidate: candidates.contains(square),
    };
    let is_open = matches!(board.tactic(), Tactic::Open) && !candidates.is_empty();
    let spots = board.empty.iter().map(|square| (square, spot(square)));
    is_open.then(|| Features { spots: spots.collect(), is_fork_threatened })
}
