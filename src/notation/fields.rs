//! The keys and values of a link, however it was mangled on the way.

use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::normal::normalise;
use super::{LinkError, excerpt};

const GAME_KEYS: [&str; 21] = [
    "v", "game", "size", "line", "vs", "side", "tricky", "clear", "hints", "id", "from", "first",
    "moves", "tiebreak", "into", "invite", "puzzle", "ask", "analyse", "learn", "lesson",
];
const OTHER_KEYS: [&str; 2] = ["lang", "len"];
/// These say more about a place that another key has named.
const DETAIL_KEYS: [&str; 17] = [
    "at",
    "main",
    "lines",
    "step",
    "number",
    "x",
    "o",
    "series",
    "sender",
    "revision",
    "retry",
    "end",
    "like",
    "turn",
    "strength",
    "cards",
    "algorithm",
];

/// `fragment` with its length in front, so that a copy that was cut short can be told.
pub fn with_length(fragment: &str) -> String {
    format!("len={}&{fragment}", Fields::of(&format!("#{fragment}")).length())
}

/// The keys in a link that mean nothing, and that reading it skips. Each may be a misspelling.
pub fn unknown_keys(link: &str) -> Vec<String> {
    let is_known =
        |key: &&str| GAME_KEYS.iter().chain(&OTHER_KEYS).chain(&DETAIL_KEYS).any(|it| it == key);
    let fields = Fields::of(link);
    let keys = fields.pairs.iter().map(|(key, _)| key.as_str());
    keys.filter(|key| !is_known(key)).map(excerpt).collect()
}

/// A decoded, lower-case fragment.
pub struct Fields {
    text: String,
    /// Each key with its value. Reading a link looks up a dozen, and a save has thousands of links.
    pairs: Vec<(String, String)>,
}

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
        let pairs = pieces(keys).filter_map(|piece| piece.split_once('='));
        let pairs = pairs.map(|(key, value)| (bare(key).into(), bare(value).into())).collect();
        Self { text: keys.into(), pairs }
    }

    /// The last value given to `key`. An empty one counts as absent.
    pub fn get(&self, key: &str) -> Option<&str> {
        let (_, value) = self.pairs.iter().rfind(|(name, _)| name == key)?;
        (!value.is_empty()).then_some(value)
    }

    /// Whether it has any of these keys, even with no value.
    pub fn has_any(&self, keys: &[&str]) -> bool {
        self.pairs.iter().any(|(name, _)| keys.contains(&name.as_str()))
    }

    /// Whether it has any key of a game.
    pub fn names_a_place(&self) -> bool {
        GAME_KEYS.iter().any(|key| self.get(key).is_some())
    }

    /// Whether it is nothing, or a plain anchor such as `#top`, or only sets other things.
    pub fn is_harmless(&self) -> bool {
        self.text.contains('=') || self.text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    }

    /// Whether it ends part-way through a key.
    pub fn is_cut_short(&self) -> bool {
        let last = pieces(&self.text).last().map_or("", bare);
        !last.is_empty() && GAME_KEYS.iter().chain(&OTHER_KEYS).any(|key| key.starts_with(last))
    }

    /// Whether it holds less than [`with_length`] said that it would.
    pub(super) fn is_shorter_than_stated(&self) -> bool {
        let Some(stated) = pieces(&self.text).find_map(stated_length) else { return false };
        let length = self.length();
        // A cut may leave no number, and then nothing follows it either.
        stated.parse().map_or(length == 0, |stated: usize| length < stated)
    }

    /// Counts only letters and digits, because chats add and change the characters between them.
    fn length(&self) -> usize {
        let counted = pieces(&self.text).filter(|piece| stated_length(piece).is_none());
        counted.flat_map(str::bytes).filter(u8::is_ascii_alphanumeric).count()
    }

    /// The value of `key`, if the key is there.
    pub(super) fn parse<T: FromStr>(
        &self,
        key: &'static str,
        expected: &'static str,
    ) -> Result<Option<T>, LinkError> {
        self.get(key).map(str::parse).transpose().map_err(|_| self.refuse(key, expected))
    }

    pub(super) fn quote(&self, key: &str) -> String {
        excerpt(self.get(key).unwrap_or_default())
    }

    pub(crate) fn refuse(&self, key: &'static str, expected: &'static str) -> LinkError {
        LinkError::Value { key, value: self.quote(key), expected }
    }

    /// The items of a list, such as the turns in `moves`.
    pub(super) fn list(&self, key: &str) -> impl Iterator<Item = &str> + Clone {
        items(self.get(key).unwrap_or_default())
    }
}

/// A link copied out of HTML has `&amp;` between its keys.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split('&').map(|piece| bare(piece).trim_start_matches("amp;"))
}

pub(super) fn items(list: &str) -> impl Iterator<Item = &str> + Clone {
    list.split(is_separator).filter(|item| !item.is_empty())
}

/// What follows `len=`, or follows `len%` where a cut fell inside an encoded `=`.
fn stated_length(piece: &str) -> Option<&str> {
    piece.strip_prefix("len")?.strip_prefix(['=', '%']).map(bare)
}

fn bare(text: &str) -> &str {
    text.trim_matches(|c| is_separator(c) || c == '#')
}

fn is_separator(character: char) -> bool {
    matches!(character, '.' | ',' | ';' | '+' | ' ')
}
