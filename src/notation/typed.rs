use super::{coordinates, excerpt, is_longer_than, number, square_at};
use crate::game::{Rules, Square};

const MAX_CHARACTERS: usize = 100;

/// Why typed text names no square. The messages are written for players.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// Nothing was typed.
    #[error("Type a row and a column, like 2 3 or c2.")]
    Empty,
    /// The text is over 100 characters.
    #[error("That is too long for a move: the limit is 100 characters.")]
    TooLong,
    /// The text, whose start is quoted, is not a row and a column.
    #[error("Could not read “{0}”. Type a row and a column, like 2 3 or c2.")]
    Unreadable(String),
    /// The square quoted is not on a board of this size.
    #[error("“{0}” is off the board. Rows and columns go from 1 to {1}.")]
    OffBoard(String, u8),
}

/// Reads a row and a column counted from 1, or a square's name.
///
/// ```
/// use tricky_tic_tac_toe::{game::Rules, notation::parse_move};
///
/// for text in ["2 3", "2,3", "(2, 3)", "2;3", "c2", "C2", "row 2, column 3"] {
///     assert_eq!(parse_move(text, Rules::default())?.to_string(), "c2");
/// }
/// # Ok::<(), tricky_tic_tac_toe::notation::MoveError>(())
/// ```
pub fn parse_move(text: &str, rules: Rules) -> Result<Square, MoveError> {
    if is_longer_than(text, MAX_CHARACTERS) {
        return Err(MoveError::TooLong);
    }
    let text = text.trim();
    if text.is_empty() {
        return Err(MoveError::Empty);
    }
    let place = read_place(&spaced(text)).ok_or_else(|| MoveError::Unreadable(excerpt(text)))?;
    let square = square_at(place).filter(|&square| rules.contains(square));
    square.ok_or_else(|| MoveError::OffBoard(excerpt(text), rules.size()))
}

fn read_place(spaced: &str) -> Option<(u8, u8)> {
    let words: Vec<&str> = spaced.split(' ').filter(|word| !word.is_empty()).collect();
    match words[..] {
        ["row", row, "column" | "col", column] | ["column" | "col", column, "row", row] => {
            Some((number(row)?, number(column)?))
        }
        [first, second] => number(first)
            .zip(number(second))
            .or_else(|| coordinates(&[first, second].concat()).filter(|_| first.len() == 1))
            .or_else(|| coordinates(&[second, first].concat()).filter(|_| second.len() == 1)),
        _ => None,
    }
}

/// Lower-cases `text`, and leaves only spaces between its words and numbers.
fn spaced(text: &str) -> String {
    let mut spaced = String::new();
    let mut previous = ' ';
    for character in text.chars().map(plain) {
        // A dash after a word parts it from the next. Anywhere else it may be a minus sign.
        let is_separator = character.is_whitespace()
            || ",;:./()[]{}\"'“”‘’、。".contains(character)
            || ("-–".contains(character) && previous != ' ');
        let character = if is_separator { ' ' } else { character };
        if previous.is_ascii_digit() != character.is_ascii_digit() {
            spaced.push(' ');
        }
        spaced.push(character);
        previous = character;
    }
    spaced
}

/// Folds case, and the full-width and invisible characters of phone keyboards.
fn plain(character: char) -> char {
    const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_SHIFT) as u8),
        '\u{200b}'..='\u{200f}' | '\u{feff}' => ' ',
        _ => character,
    }
    .to_ascii_lowercase()
}
