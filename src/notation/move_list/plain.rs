//! A list of moves, with whatever numbers, headers, comments and variations it has.

use super::Written;
use crate::notation::{LinkError, coordinates, number};

const SEPARATORS: [char; 11] = [' ', '.', ',', ';', ':', '(', ')', '"', '/', '?', '!'];
const RESULTS: [&str; 6] = ["1/2-1/2", "½-½", "0.5-0.5", "1-0", "0-1", "*"];
/// Marks, and the choices in an opening where the players may swap them.
const NO_MOVES: [&str; 6] = ["", "x", "o", "black", "white", "swap"];

pub fn read(text: &str) -> Result<Written, LinkError> {
    let mut written = Written { lines: vec![Vec::new()], ..Written::default() };
    let text = tidied(&without_asides(text, &mut written));
    // The line that each open bracket is in. Before the first move, a bracket is only punctuation.
    let (mut line, mut outer) = (0, Vec::new());
    let has_variations = !text.trim_start().starts_with('(');
    for piece in text.split_inclusive(SEPARATORS) {
        let (word, turns) = (piece.trim_end_matches(SEPARATORS), &mut written.lines[line]);
        let is_next_number =
            [turns.len(), turns.len() / 2].iter().any(|it| word == (it + 1).to_string());
        let is_number =
            number(word).is_some() && (is_next_number || piece.ends_with(['.', ')', ':']));
        written.is_marked |= is_number;
        if !is_number && !NO_MOVES.contains(&word) {
            turns.extend(run_together(word));
        }
        if piece.ends_with('(') && has_variations {
            // A variation takes the place of the move before it.
            let before = turns[..turns.len().saturating_sub(1)].to_vec();
            outer.push(line);
            line = written.branch(before)?;
        } else if piece.ends_with(')') && !is_number {
            line = outer.pop().unwrap_or(line);
        }
    }
    // A lone number before a square, as in `1 b2`, may be a slip for a move.
    written.is_marked &=
        written.lines[0].len() > 1 || text.contains(['.', ')', ':']) || written.game.is_some();
    Ok(written)
}

/// Takes out `{comments}` and `[Name "headers"]`, and notes the header that names the game.
fn without_asides(mut text: &str, written: &mut Written) -> String {
    let mut rest = String::new();
    while let Some(at) = text.find(['{', '[']) {
        let closing = if text[at..].starts_with('{') { '}' } else { ']' };
        let Some((aside, after)) = text[at + 1..].split_once(closing) else { break };
        rest.extend([&text[..at], " "]);
        match aside.split('"').collect::<Vec<_>>()[..] {
            _ if closing == '}' => {}
            [name, keys, ..] if name.trim() == "game" && keys.contains('=') => {
                written.game = Some(keys.into())
            }
            // With no value, it is no header.
            [moves] => rest.extend([moves, " "]),
            _ => {}
        }
        written.is_marked |= aside.contains('"');
        text = after;
    }
    rest + text
}

/// With no result, no `--` for a swap, and no space around a strike's dash.
fn tidied(text: &str) -> String {
    let words = text.split(' ').filter(|word| !RESULTS.contains(word) && *word != "--");
    let text = Vec::from_iter(words).join(" ");
    Vec::from_iter(text.split('-').map(str::trim)).join("-")
}

/// `h8i9j10` is three moves. Any other word stays whole, to be quoted.
fn run_together(word: &str) -> Vec<String> {
    let mut moves = vec![String::new()];
    for character in word.chars() {
        let is_next =
            moves.last().is_some_and(|it| it.ends_with(|last: char| last.is_ascii_digit()));
        if is_next && character.is_ascii_lowercase() {
            moves.push(String::new());
        }
        moves.last_mut().expect("a move").push(character);
    }
    let is_move = |it: &String| it.split('-').all(|square| coordinates(square).is_some());
    if moves.iter().all(is_move) { moves } else { vec![word.into()] }
}
