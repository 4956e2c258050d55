//! The types that the parts share. None of them knows a part, or the root.

mod dialog;
mod game;
mod handiwork;
mod message;
mod mood;
mod name;
mod past;
mod pending;
mod people;
pub mod practice;
mod preferences;
pub mod progress;
mod puzzle;
pub mod review;
mod rival_rating;
mod room;
pub mod scene;
mod series;
mod sound;
mod stars;
mod term;
pub mod training;

pub use dialog::{Dialog, Switch};
pub use game::{Game, Standing};
pub use handiwork::{Handiwork, Milestone, Piece};
pub use message::{Arrivals, Notice, Problem, Query, Refusal};
pub use mood::Mood;
pub use name::Name;
pub use past::Past;
pub use pending::{Pending, Ticket};
pub use people::{Lineup, People, PersonId, Pick};
pub use preferences::{Preference, Preferences, Theme};
pub use puzzle::{Goal, Puzzle};
pub use rival_rating::RivalRating;
pub use room::{Activity, Room};
pub use series::{Company, FarAway, Meeting, Scoreboard, Series};
pub use sound::Sound;
pub use stars::{Feat, RATED_GAMES, Stars};
pub use term::Term;

pub use crate::bots::Dice;
