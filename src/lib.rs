//! Tic-tac-toe on boards up to 15 by 15, classic or *tricky*: after each turn,
//! chance may clear a square.
//!
//! Play a game, and print the board:
//!
//! ```
//! use tricky_tic_tac_toe::game::{Mark, Outcome, Position, Rules, Square, Turn};
//!
//! let mut position = Position::new(Rules::default());
//! position = position.play(Turn::new(Square::B2))?;
//! for turn in ["a2", "a1", "c3", "c1", "b1", "a3"] {
//!     position = position.play(turn.parse()?)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Won(Mark::X)));
//!
//! println!("{position}");
//! //   a b c
//! // 1 X O X
//! // 2 O X .
//! // 3 X . O
//! # assert_eq!(position.to_string(), "  a b c\n1 X O X\n2 O X .\n3 X . O");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Read a link, ask the machine for a move, and write the link that follows:
//!
//! ```
//! use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//! use tricky_tic_tac_toe::machine::{Level, roll};
//! use tricky_tic_tac_toe::notation::Link;
//!
//! // X played b2. O played a1, and lightning struck it.
//! let mut link: Link = "https://example.com/#tricky=50&moves=b2.a1-a1.c1.b1".parse()?;
//! let position = *link.record.position();
//!
//! let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
//! let square = Level::Perfect.choose(&position, &mut rng).ok_or("the game is over")?;
//! assert_eq!(square.to_string(), "a3");
//!
//! link.record.play(roll(&position, square, &mut rng)?)?;
//! assert!(link.to_string().ends_with("&moves=b2.a1-a1.c1.b1.a3"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Module | What it has |
//! |---|---|
//! | [`game`] | The rules of each variant, positions, and records with undo |
//! | [`machine`] | The levels, the exact [`Solution`](machine::Solution) of 3 by 3, and the [`Search`](machine::Search) of larger boards |
//! | [`machine::judge`] | A move's grade, its worth, and the [reasons](machine::reason) for them |
//! | [`machine::cards`], [`machine::minimax`], [`machine::matchboxes`] | Three small machines to read: one follows rules, one looks ahead, and one learns |
//! | [`notation`] | Links, typed moves, rules and positions |
//! | [`bots`] | The [`Bot`](bots::Bot) trait, and checks that prove a bot or beat it |
//!
//! The library needs no browser, and reads no clock or random source of its own. Pass it any
//! generator from `rand` 0.10.
//!
//! # Features
//!
//! `serde`, which is off by default, adds `Serialize` and `Deserialize` to the values of a game, a
//! link and a move's assessment. Reading checks the rules, so an impossible game is an error.
//!
//! | Type | Its form |
//! |---|---|
//! | Any with `Display` and `FromStr`, such as a square, rules, a position or a link | That text |
//! | [`SquareSet`](game::SquareSet) | A list of squares |
//! | [`Record`](game::Record) | `start`, `turns` and `cursor` |
//! | [`Tally`](game::Tally) | `[wins, draws, losses]` |
//! | Other structs and enums | Their fields, with variants in snake case |
//!
//! The other features build the web page, and are no promise to other programs.

pub mod bots;
pub mod game;
pub mod machine;
pub mod notation;

// The rest is the page's own, and no promise to other programs.
#[cfg(feature = "model")]
#[doc(hidden)]
pub mod model;
#[cfg(feature = "remote")]
#[doc(hidden)]
pub mod remote;
#[cfg(feature = "model")]
#[doc(hidden)]
pub mod words;

#[cfg(feature = "web")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod components;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod worker;
