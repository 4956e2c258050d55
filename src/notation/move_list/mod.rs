//! Turns as people write them down: `1. b2 a1 2. c3`, or `b2 a1 c3`.

use super::link_reader::replay;
use super::{Link, LinkError, coordinates, is_longer_than, normalise, number};
use crate::game::{Position, Record, Turn};

const SEPARATORS: [char; 11] = [' ', '.', ',', ';', ':', '(', ')', '"', '/', '?', '!'];

/// Numbers each pair of turns, as in chess.
pub fn write(turns: &[Turn]) -> String {
    let pair = |(count, pair): (usize, &[Turn])| {
        format!("{count}. {}", Vec::from_iter(pair.iter().map(Turn::to_string)).join(" "))
    };
    Vec::from_iter((1..).zip(turns.chunks(2)).map(pair)).join(" ")
}

/// The game that the list plays from `start`. It has a link's limits.
pub fn read(text: &str, start: Position) -> Result<Record, LinkError> {
    if is_longer_than(text, Link::MAX_CHARACTERS) {
        return Err(LinkError::TooLong);
    }
    replay(start, turns(&tidied(text)), Link::MAX_TURNS)
}

/// Whether it starts with a move, and is numbered or has at least so many.
pub fn is_list(text: &str, least: usize) -> bool {
    let text = tidied(text);
    let first = turns(&text).next().and_then(|turn| turn.split('-').next());
    first.and_then(coordinates).is_some()
        && (turns(&text).count() >= least || pieces(&text).any(is_move_number))
}

fn tidied(text: &str) -> String {
    Vec::from_iter(normalise(text).split('-').map(str::trim)).join("-")
}

/// Each word, with the separator that ends it.
fn pieces(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(SEPARATORS)
}

/// A move may follow its number and its mark, as in `1. X b2`.
fn turns(text: &str) -> impl Iterator<Item = &str> + Clone {
    let words = pieces(text).filter(|piece| !is_move_number(piece));
    words
        .map(|piece| piece.trim_end_matches(SEPARATORS))
        .filter(|&word| !matches!(word, "" | "x" | "o"))
}

fn is_move_number(piece: &str) -> bool {
    piece.strip_suffix(['.', ')', ':']).and_then(number).is_some()
}
