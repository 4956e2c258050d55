//! The ways in which a program can be a player.

mod codingame;
mod gomocup;
mod lines;

use std::time::Duration;

pub use codingame::CodinGame;
pub use gomocup::Gomocup;
pub use lines::{Program, read_square};

/// A program's first answer may take this much longer than the rest. A JVM needs a few seconds.
pub const TIME_TO_START: Duration = Duration::from_secs(5);
