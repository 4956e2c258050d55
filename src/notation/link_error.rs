use crate::game::{IllegalTurn, RulesError, SetupError};

/// Why a link was refused. The messages are written for players.
///
/// Turns are counted from 1, and quoted text is cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// It has more than [`Link::MAX_CHARACTERS`](super::Link::MAX_CHARACTERS).
    #[error("It is longer than the limit of 100,000 characters")]
    TooLong,
    /// It has more than [`Link::MAX_TURNS`](super::Link::MAX_TURNS).
    #[error("It has more than the limit of 10,000 turns")]
    TooManyTurns,
    /// It is in this version of the format, which is newer than 4.
    #[error("It is from a newer version of the game (v={0}). Reload the page to update")]
    NewerVersion(String),
    /// A key has a value that it does not take.
    #[error("“{key}={value}” is not valid: use {expected}")]
    #[non_exhaustive]
    Value {
        /// The key.
        key: &'static str,
        /// What the link gave it.
        value: String,
        /// What it takes.
        expected: &'static str,
    },
    /// A key's number is out of range.
    #[error("“{key}={value}” is not valid: {cause}")]
    #[non_exhaustive]
    Rules {
        /// The key.
        key: &'static str,
        /// What the link gave it.
        value: String,
        /// The range that it must be in.
        cause: RulesError,
    },
    /// This turn has text where a square should be.
    #[error("Turn {0}: “{1}” is not a square")]
    NotASquare(usize, String),
    /// This turn names a square that no board has.
    #[error("Turn {0}: {1} is off the board")]
    OffEveryBoard(usize, String),
    /// This turn breaks the rules.
    #[error("Turn {0}: {1}")]
    Illegal(usize, IllegalTurn),
    /// In a record of a game, this turn is the other side's.
    #[error("Turn {0}: the same side moves twice")]
    OutOfTurn(usize),
    /// A record goes on after this turn, which made more marks in a row than a win takes.
    #[error("Turn {0}: a longer line wins too, so the game ends here")]
    Overline(usize),
    /// In a list of moves, a bracket after this turn is neither a variation nor punctuation.
    #[error("Turn {0}: a variation starts with the number of the move that it replaces")]
    Bracket(usize),
    /// A record adds or removes marks by hand before this turn.
    #[error("Turn {0}: marks are added or removed by hand")]
    SetUpInPlay(usize),
    /// A record has another game after its first.
    #[error("It has more than one game. Give one at a time")]
    TwoGames,
    /// The marks that it starts from are not a position.
    #[error("It starts from an impossible position: {0}")]
    Setup(SetupError),
    /// It ends part-way through a key, or is shorter than it says that it is.
    #[error("It has been cut short")]
    CutShort,
    /// It has text, but no key can be made out in it.
    #[error("It is damaged")]
    Damaged,
}
