//! Reading a link for a program, where a misspelt key must not quietly give another game.

use super::{Link, LinkError, excerpt, unknown_keys};

/// Why text is not a set of rules, a position, or a link read strictly.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// The text, whose start is quoted, has no key with a value.
    #[error("“{0}” is not made of keys and values, such as tricky=50 or game=ultimate")]
    NoKeys(String),
    /// No link has this key.
    #[error("a link has no key “{0}”: try game, size, line, tricky or moves")]
    UnknownKey(String),
    /// The keys do not make a game.
    #[error(transparent)]
    Link(#[from] LinkError),
    /// This line of a diagram, counted from 1, is badly drawn or disagrees with the keys below it.
    #[error("line {line} of the diagram should be “{expected}”")]
    #[non_exhaustive]
    Diagram {
        /// Which line it is. Blank lines are not counted.
        line: usize,
        /// What would have been right there.
        expected: String,
    },
}

impl Link {
    /// Reads a link as `parse` does, but refuses the unknown keys that `parse` skips.
    pub fn parse_strict(text: &str) -> Result<Self, TextError> {
        // An encoded link has `%3D` for `=`, and an address may have no fragment.
        if !text.contains(['=', '%', '/']) {
            return Err(TextError::NoKeys(excerpt(text)));
        }
        match unknown_keys(text).into_iter().next() {
            Some(key) => Err(TextError::UnknownKey(key)),
            None => Ok(text.parse()?),
        }
    }
}
