//! A list of moves, with whatever numbers, headers, comments and variations it has.

use super::Written;
use crate::notation::{LinkError, coordinates, number};

const PUNCTUATION: [char; 9] = [' ', '.', ',', ';', ':', '"', '/', '?', '!'];
const RESULTS: [&str; 7] = ["1/2-1/2", "½-½", "0.5-0.5", "1/2", "1-0", "0-1", "*"];
/// Marks, and the choices in an opening where the players may swap them.
const NO_MOVES: [&str; 6] = ["", "x", "o", "black", "white", "swap"];

#[derive(Clone, Debug, PartialEq)]
enum Token {
    /// A word that is meant as a move, whether or not it is one.
    Move(String),
    /// Digits with a stop after them, or with brackets round them.
    Number(usize),
    /// Digits alone, which number a move only if they count it rightly.
    Digits(usize),
    Open,
    Close,
    Result,
}

pub fn read(text: &str) -> Result<Written, LinkError> {
    let mut written = Written { lines: vec![Vec::new()], ..Written::default() };
    let tokens = tokens(&without_asides(text, &mut written));
    let are_brackets_punctuation = are_brackets_punctuation(&tokens);
    // The line that is being read, and those that it is a variation of.
    let (mut line, mut outer, mut is_over) = (0, Vec::new(), false);
    for (place, token) in tokens.iter().enumerate() {
        let turns = &mut written.lines[line];
        match *token {
            Token::Move(_) if is_over => return Err(LinkError::TwoGames),
            Token::Move(ref word) => turns.push(word.clone()),
            Token::Number(1) if line == 0 && turns.len() > 1 => return Err(LinkError::TwoGames),
            Token::Number(_) => written.is_labelled = true,
            Token::Digits(digits) if numbers_turn(digits, turns.len()) => {
                // Before a lone square, as in `1 b2`, it may be a slip.
                written.is_labelled |= tokens.len() > 2
            }
            Token::Digits(digits) => turns.push(digits.to_string()),
            Token::Result => is_over = line == 0,
            Token::Open | Token::Close if are_brackets_punctuation => {}
            Token::Open => {
                // A variation takes the place of the move before it, and has that move's number.
                let turn = turns.len().saturating_sub(1);
                let Some(Token::Number(first) | Token::Digits(first)) = tokens.get(place + 1)
                else {
                    return Err(LinkError::Bracket(turn + 1));
                };
                if !numbers_turn(*first, turn) {
                    return Err(LinkError::Bracket(turn + 1));
                }
                let before = turns[..turn].to_vec();
                outer.push(line);
                line = written.branch(before)?;
            }
            Token::Close => line = outer.pop().ok_or(LinkError::Bracket(turns.len()))?,
        }
    }
    if outer.is_empty() { Ok(written) } else { Err(LinkError::CutShort) }
}

/// Some people number each turn, and some each pair. `turn` is counted from 0.
fn numbers_turn(number: usize, turn: usize) -> bool {
    number == turn + 1 || number == turn / 2 + 1
}

/// No variation can come first, and none is meant by `b2 (a1) c3 (a3)`.
fn are_brackets_punctuation(tokens: &[Token]) -> bool {
    let (mut is_open, mut in_brackets) = (false, Vec::new());
    for token in tokens {
        match token {
            Token::Open | Token::Close => is_open = *token == Token::Open,
            Token::Move(_) => in_brackets.push(is_open),
            Token::Number(_) | Token::Digits(_) if is_open && !in_brackets.is_empty() => {
                return in_brackets[0];
            }
            _ => {}
        }
    }
    let alternate = in_brackets.iter().enumerate().all(|(turn, &it)| it == (turn % 2 == 1));
    alternate || in_brackets[0] || !in_brackets.contains(&true)
}

fn tokens(text: &str) -> Vec<Token> {
    let text = closed_up(text) + " ";
    let (mut tokens, mut rest) = (Vec::new(), text.as_str());
    let ends_word = |c: char| PUNCTUATION.contains(&c) || c == '(' || c == ')';
    while let Some(end) = rest.find(ends_word) {
        let mut results = RESULTS.iter().filter_map(|result| rest.strip_prefix(result));
        if let Some(after) = results.find(|after| after.starts_with(ends_word)) {
            tokens.push(Token::Result);
            rest = after;
            continue;
        }
        let (word, stop) = (&rest[..end], &rest[end..=end]);
        rest = &rest[end + 1..];
        match (number(word).and(word.parse().ok()), stop) {
            // These brackets belong to the number, as in `1)` and `(1)`.
            (Some(digits), ")") => {
                tokens.pop_if(|it| *it == Token::Open);
                tokens.push(Token::Number(digits));
                continue;
            }
            (Some(digits), "." | ":") => tokens.push(Token::Number(digits)),
            (Some(digits), _) => tokens.push(Token::Digits(digits)),
            (None, _) if NO_MOVES.contains(&word) => {}
            (None, _) => tokens.extend(run_together(word).into_iter().map(Token::Move)),
        }
        match stop {
            "(" => tokens.push(Token::Open),
            ")" if tokens.ends_with(&[Token::Open, Token::Result]) => {
                tokens.remove(tokens.len() - 2);
            }
            ")" => tokens.push(Token::Close),
            _ => {}
        }
    }
    tokens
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
        written.is_labelled |= aside.contains('"');
        text = after;
    }
    rest + text
}

/// With no space around a strike's dash. Two dashes stand for a swap.
fn closed_up(text: &str) -> String {
    let close_up = |part: &str| Vec::from_iter(part.split('-').map(str::trim)).join("-");
    Vec::from_iter(text.split("--").map(close_up)).join(" ")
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
