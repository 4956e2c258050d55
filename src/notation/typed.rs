use super::{coordinates, excerpt, is_longer_than, normalise, number, square_at};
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
    let normal: String = normalise(text).chars().map(latin).collect();
    if normal.trim().is_empty() {
        return Err(MoveError::Empty);
    }
    let quoted = || excerpt(text.trim());
    let place = read_place(&spaced(&normal)).ok_or_else(|| MoveError::Unreadable(quoted()))?;
    let square = square_at(place).filter(|&square| rules.contains(square));
    square.ok_or_else(|| MoveError::OffBoard(quoted(), rules.size()))
}

/// On a board whose `size` is 3, a lone digit names a square as on a phone's keypad.
pub fn on_keypad(text: &str, size: u8) -> Option<Square> {
    match (size, normalise(text).trim().as_bytes()) {
        (3, &[digit @ b'1'..=b'9']) => Square::new((digit - b'1') / 3, (digit - b'1') % 3),
        _ => None,
    }
}

/// The column letter that a Cyrillic letter cannot be told from.
fn latin(character: char) -> char {
    match character {
        '\u{410}' | '\u{430}' => 'a',
        '\u{421}' | '\u{441}' => 'c',
        '\u{415}' | '\u{435}' => 'e',
        '\u{41e}' | '\u{43e}' => 'o',
        _ => character,
    }
}

fn read_place(spaced: &str) -> Option<(u8, u8)> {
    let words: Vec<&str> = spaced.split(' ').filter(|word| !word.is_empty()).collect();
    let named = |letter: &str, row: &str| {
        if letter.len() == 1 { coordinates(&[letter, row].concat()) } else { None }
    };
    match words[..] {
        ["row" | "r", row, "column" | "col" | "c", column]
        | ["column" | "col" | "c", column, "row" | "r", row] => number(row).zip(number(column)),
        [first, second] => {
            number(first).zip(number(second)).or(named(first, second)).or(named(second, first))
        }
        // Two digits can be split in only one way.
        [pair] if pair.len() == 2 => number(pair).map(|both| (both / 10, both % 10)),
        _ => None,
    }
}

/// Leaves only spaces between the words and numbers of normalised text.
fn spaced(text: &str) -> String {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for (at, character) in text.char_indices() {
        let is_minus_sign = character == '-'
            && previous == ' '
            && text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
        let is_separator = character.is_ascii_punctuation() && !is_minus_sign;
        let character = if is_separator { ' ' } else { character };
        if previous.is_ascii_digit() != character.is_ascii_digit() {
            spaced.push(' ');
        }
        spaced.push(character);
        previous = character;
    }
    spaced
}
