//! Rules, as the keys that set them in a link.

use std::fmt;
use std::str::FromStr;

use super::{Link, Players, TextError};
use crate::game::{Position, Record, Rules};

pub(super) const RULES_KEYS: [&str; 6] = ["game", "tiebreak", "size", "line", "tricky", "clear"];

/// Saves are filed under a hash of this text, so it must never change.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&pairs_of(&Position::new(*self), &RULES_KEYS).join("&"))
    }
}

impl FromStr for Rules {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Ok(Link::parse_strict(text)?.record.rules())
    }
}

/// Each `key=value` of a link that starts from `position`, if its key is one of `keys`.
pub(super) fn pairs_of(position: &Position, keys: &[&str]) -> Vec<String> {
    let link = Link::new(Record::starting_at(*position), Players::default()).to_string();
    let is_wanted = |pair: &&str| pair.split_once('=').is_some_and(|(key, _)| keys.contains(&key));
    link.split('&').filter(is_wanted).map(String::from).collect()
}
