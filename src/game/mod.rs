//! The rules: squares, marks, positions and the record of a game.
//!
//! ```
//! use tricky_tic_tac_toe::game::{Mark, Outcome, Position, Rules, Square, Turn};
//!
//! let mut position = Position::new(Rules::default());
//! for square in [Square::A1, Square::A2, Square::B1, Square::B2, Square::C1] {
//!     position = position.play(Turn::new(square))?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Won(Mark::X)));
//! # Ok::<(), tricky_tic_tac_toe::game::IllegalTurn>(())
//! ```

// A new variant must not compile until each rule has an answer for it.
#![warn(clippy::wildcard_enum_match_arm)]

mod by_mark;
mod diagram;
mod events;
mod mark;
mod position;
mod record;
mod rules;
#[cfg(feature = "serde")]
mod serialized;
mod setup;
mod square;
mod square_names;
mod square_set;
mod symmetry;
mod tactics;
mod tally;
mod tricky;
mod turn;
pub(crate) mod ultimate;
mod unknown_name;
mod vanishing;
mod variant;

pub use by_mark::ByMark;
pub use events::Events;
pub use mark::{Mark, Outcome};
pub use position::Position;
pub use record::Record;
pub use rules::{Rules, RulesError};
pub use setup::{Setup, SetupError};
pub use square::{NotASquare, Square};
pub use square_set::{SquareSet, Squares};
#[doc(hidden)]
pub use symmetry::Symmetry;
pub use tally::Tally;
pub use tricky::{AtRisk, Fate, Tricky};
pub use turn::{IllegalTurn, Turn};
pub use unknown_name::UnknownName;
pub use variant::{Tiebreak, Variant};

pub(crate) use square::{DIRECTIONS, STRIDE};
pub(crate) use vanishing::MOST_MARKS;
