use serde::{Deserialize, Serialize};

use crate::remote::log::MAX_NAME;

/// What a person is called. It may be empty. Wherever it comes from, it is short, and has no
/// character that could break or turn the text around it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether both are one name. Capitals make no difference.
    pub fn is(&self, other: &Self) -> bool {
        !self.is_empty() && self.0.to_lowercase() == other.0.to_lowercase()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T: AsRef<str>> From<T> for Name {
    fn from(text: T) -> Self {
        let kept = text.as_ref().trim().chars().filter(|&c| !c.is_control() && !steers_text(c));
        Self(String::from_iter(kept.take(MAX_NAME)).trim().into())
    }
}

/// Unicode's line separators, and its controls of direction.
fn steers_text(character: char) -> bool {
    matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}
