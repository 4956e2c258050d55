//! Cuts a list of moves into its moves, numbers, brackets and result.

use crate::notation::{coordinates, number};

const PUNCTUATION: [char; 9] = [' ', '.', ',', ';', ':', '"', '/', '?', '!'];
const RESULTS: [&str; 7] = ["1/2-1/2", "½-½", "0.5-0.5", "1/2", "1-0", "0-1", "*"];
/// Marks, and the choices in an opening where the players may swap them.
const NO_MOVES: [&str; 6] = ["", "x", "o", "black", "white", "swap"];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A word that is meant as a move, whether or not it is one.
    Move(String),
    /// Digits with a stop after them, or with brackets round them.
    Number(usize),
    /// Digits alone, which number a move only if they count it rightly.
    Digits(usize),
    /// As in `1...`, where it says that the next move is the reply.
    Dots,
    Open,
    Close,
    Result,
}

pub fn tokens(text: &str) -> Vec<Token> {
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
            "." if rest.starts_with("..") && matches!(tokens.last(), Some(Token::Number(_))) => {
                tokens.push(Token::Dots)
            }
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
