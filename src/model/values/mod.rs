//! The types that the parts share. None of them knows a part, or the root.

mod dialog;
mod friendly_match;
mod game;
mod matchup;
mod message;
mod mood;
mod name;
mod pending;
pub mod practice;
mod preferences;
pub mod progress;
mod puzzle;
mod room;
pub mod scene;
mod sound;
mod stars;

pub use dialog::{Dialog, Switch};
pub use friendly_match::Match;
pub use game::{Game, Standing};
pub use matchup::{Fit, Matchup};
pub use message::{Notice, Problem, Refusal};
pub use mood::Mood;
pub use name::Name;
pub use pending::{Pending, Ticket};
pub use preferences::{Preference, Preferences, Theme};
pub use puzzle::{Goal, Puzzle};
pub use room::{Activity, Room};
pub use sound::Sound;
pub use stars::{Feat, Stars};

pub use crate::bots::Dice;
