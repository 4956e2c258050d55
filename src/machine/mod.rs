//! Choosing and valuing moves, and rolling for strikes.
//!
//! Chance comes from a generator that the caller passes in, so a seed repeats a game.
//!
//! ```
//! use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//! use tricky_tic_tac_toe::game::{Outcome, Position, Rules};
//! use tricky_tic_tac_toe::machine::{Level, roll};
//!
//! let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
//! let mut position = Position::new(Rules::default());
//! while let Some(square) = Level::Perfect.choose(&position, &mut rng) {
//!     position = position.play(roll(&position, square, &mut rng)?)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Draw));
//! # Ok::<(), tricky_tic_tac_toe::game::IllegalTurn>(())
//! ```

mod assessment;
pub mod cards;
pub(crate) mod chain;
mod dice;
mod engine;
mod expert;
#[doc(hidden)]
pub mod fours;
mod heuristics;
#[doc(hidden)]
pub mod idea;
pub mod judge;
mod level;
mod looks;
pub mod matchboxes;
pub mod minimax;
mod odds;
mod peacemaker;
mod player;
#[doc(hidden)]
pub mod proof;
#[doc(hidden)]
pub mod question;
mod ranking;
pub mod reason;
mod rival;
mod search;
#[doc(hidden)]
pub mod skill;
mod solver;
mod thinker;
mod tries;
#[doc(hidden)]
pub mod ultimate;
mod worth;

#[cfg(feature = "remote")]
pub(crate) use dice::turn_at;
pub use dice::{pick, roll};
pub use level::{Level, Plan};
pub use odds::Odds;
pub use rival::Strength;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use search::tuning;
pub use solver::{MoveValue, Solution};
pub use thinker::{Advice, Search};
#[doc(hidden)]
pub use {engine::Engine, player::Player, search::LineSearch, thinker::Thinker};

use crate::game::{Square, SquareSet};

/// Scores closer than this count as equal.
const TIE: f64 = 1e-9;

/// The squares that share the highest score.
fn best_by(squares: SquareSet, score: &dyn Fn(Square) -> f64) -> SquareSet {
    let top = squares.iter().map(score).fold(f64::NEG_INFINITY, f64::max);
    squares.filter(|square| score(square) >= top - TIE)
}
