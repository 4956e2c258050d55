//! Links, typed moves, rules and positions, to and from text.

mod ending;
mod failed_check;
mod fields;
mod game_id;
mod link;
mod link_error;
mod link_reader;
#[doc(hidden)]
pub mod move_list;
mod normal;
mod players;
mod position_text;
mod rules_text;
mod sender;
#[cfg(feature = "serde")]
mod serialized;
mod strict;
mod typed;

// These are the page's own.
#[cfg(feature = "model")]
mod date;
#[cfg(feature = "remote")]
mod invitation;
#[cfg(feature = "model")]
#[doc(hidden)]
pub mod route;
#[cfg(feature = "model")]
#[doc(hidden)]
pub mod syllabus;

#[cfg(feature = "model")]
#[doc(hidden)]
pub use date::read_date;
pub use ending::Ending;
#[doc(hidden)]
pub use failed_check::FailedCheck;
pub use fields::unknown_keys;
pub use game_id::GameId;
#[cfg(feature = "remote")]
#[doc(hidden)]
pub use invitation::Invitation;
pub use link::Link;
pub use link_error::LinkError;
pub use players::{Opponent, Players, Seat};
pub use sender::{Member, Sender};
pub use strict::TextError;
pub use typed::{MoveError, on_keypad, parse_move};
#[doc(hidden)]
pub use {
    fields::{Fields, with_length},
    normal::normalise,
};

/// A run of digits. One too large for any setting or board reads as 255.
fn number(text: &str) -> Option<u8> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(u8::MAX))
}

/// The row and column, counted from 1, of a lower-case name such as `c2`.
fn coordinates(name: &str) -> Option<(u8, u8)> {
    let letter = name.bytes().next().filter(u8::is_ascii_lowercase)?;
    Some((number(name.get(1..)?)?, letter - b'a' + 1))
}

/// The square at a row and column counted from 1.
fn square_at((row, column): (u8, u8)) -> Option<crate::game::Square> {
    crate::game::Square::new(row.checked_sub(1)?, column.checked_sub(1)?)
}

/// The start of `text`, short enough to quote in a message.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 20;
    let mut characters = text.chars();
    let mut excerpt: String = characters.by_ref().take(LONGEST).collect();
    if characters.next().is_some() {
        excerpt.push('…');
    }
    excerpt
}

fn is_longer_than(text: &str, characters: usize) -> bool {
    text.len() > characters && text.chars().nth(characters).is_some()
}
