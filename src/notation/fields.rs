//! The keys and values of a link, however it was mangled on the way.

use percent_encoding::percent_decode_str;

use super::normal::normalise;
use super::{LinkError, excerpt};

const KEYS: [&str; 19] = [
    "v", "game", "size", "line", "vs", "side", "tricky", "clear", "hints", "id", "from", "first",
    "moves", "lang", "tiebreak", "into", "invite", "puzzle", "ask",
];

/// A decoded, lower-case fragment.
pub struct Fields(String);

impl Fields {
    /// Takes a fragment, or a whole address.
    pub fn of(text: &str) -> Self {
        // Each app that passes a link on may encode it again.
        const MOST_ENCODINGS: usize = 3;
        let mut text = text.to_owned();
        for _ in 0..MOST_ENCODINGS {
            text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
        }
        let text = normalise(&text);
        // A chat message may put its own formatting around the link, and punctuation after it.
        let is_wrapping = |c| is_separator(c) || "_~*`".contains(c);
        let text = text.trim_start_matches(is_wrapping);
        let text = text.trim_end_matches(|c| is_wrapping(c) || ")]}>!?:\"'#".contains(c));
        let keys = text.split_once('#').or(text.split_once('?')).map_or(text, |(_, keys)| keys);
        Self(keys.into())
    }

    /// The last value given to `key`. An empty one counts as absent.
    pub fn get(&self, key: &str) -> Option<&str> {
        let pairs = self.pieces().filter_map(|piece| piece.split_once('='));
        let (_, value) = pairs.filter(|&(name, _)| bare(name) == key).last()?;
        Some(bare(value)).filter(|value| !value.is_empty())
    }

    /// Whether it has any key of a game.
    pub fn names_a_game(&self) -> bool {
        KEYS.iter().any(|&key| key != "lang" && self.get(key).is_some())
    }

    /// Whether it is nothing, or a plain anchor such as `#top`, or only sets other things.
    pub fn is_harmless(&self) -> bool {
        self.0.contains('=') || self.0.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    }

    /// Whether it ends part-way through a key.
    pub fn is_cut_short(&self) -> bool {
        let last = self.pieces().last().map_or("", bare);
        !last.is_empty() && KEYS.iter().any(|key| key.starts_with(last))
    }

    /// The one of `choices` that `key` names, if the key is there.
    pub(super) fn one_of<T: Copy>(
        &self,
        key: &'static str,
        choices: &[T],
        name: fn(T) -> &'static str,
        expected: &'static str,
    ) -> Result<Option<T>, LinkError> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let chosen = choices.iter().copied().find(|&choice| name(choice) == value);
        chosen.map(Some).ok_or_else(|| self.refuse(key, expected))
    }

    pub(super) fn quote(&self, key: &str) -> String {
        excerpt(self.get(key).unwrap_or_default())
    }

    pub(crate) fn refuse(&self, key: &'static str, expected: &'static str) -> LinkError {
        LinkError::Value { key, value: self.quote(key), expected }
    }

    /// The items of a list, such as the turns in `moves`.
    pub(super) fn list(&self, key: &str) -> impl Iterator<Item = &str> + Clone {
        self.get(key).unwrap_or_default().split(is_separator).filter(|item| !item.is_empty())
    }

    /// A link copied out of HTML has `&amp;` between its keys.
    fn pieces(&self) -> impl Iterator<Item = &str> {
        self.0.split('&').map(|piece| bare(piece).trim_start_matches("amp;"))
    }
}

fn bare(text: &str) -> &str {
    text.trim_matches(|c| is_separator(c) || c == '#')
}

fn is_separator(character: char) -> bool {
    matches!(character, '.' | ',' | ';' | '+' | ' ')
}
