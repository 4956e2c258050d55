//! A list of moves, with whatever numbers, headers, comments and variations it has.

use super::Written;
use super::tokens::{Token, tokens};
use crate::notation::LinkError;

pub fn read(text: &str) -> Result<Written, LinkError> {
    let mut written = Written { lines: vec![Vec::new()], ..Written::default() };
    let text = without_asides(text, &mut written);
    if text.contains('=') {
        return Ok(Written { is_link: true, ..written });
    }
    let tokens = tokens(&text);
    let are_brackets_punctuation = are_brackets_punctuation(&tokens);
    // The line that is being read, and those that it is a variation of.
    let (mut line, mut outer, mut is_over) = (0, Vec::new(), false);
    let mut numbers_pairs = false;
    for (place, token) in tokens.iter().enumerate() {
        let turns = &mut written.lines[line];
        match *token {
            Token::Move(_) if is_over => return Err(LinkError::TwoGames),
            Token::Move(ref word) => {
                numbers_pairs |=
                    written.is_labelled && matches!(tokens[..place], [.., Token::Move(_)]);
                turns.push(word.clone());
            }
            Token::Dots if line > 0 && turns.len().is_multiple_of(2) => {
                return Err(LinkError::Bracket(turns.len() + 1));
            }
            Token::Dots => written.starts_with_reply |= turns.is_empty(),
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
                if !numbers_turn(*first, turn) || (numbers_pairs && *first != turn / 2 + 1) {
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
    // For each move, whether it is in brackets.
    let (mut is_open, mut moves) = (false, Vec::new());
    let mut has_numbered_bracket = false;
    for token in tokens {
        match token {
            Token::Open | Token::Close => is_open = *token == Token::Open,
            Token::Move(_) => moves.push(is_open),
            Token::Number(_) | Token::Digits(_) => has_numbered_bracket |= is_open,
            Token::Dots | Token::Result => {}
        }
    }
    let are_replies = moves.iter().enumerate().all(|(turn, &it)| it == (turn % 2 == 1));
    moves.first() == Some(&true) || !moves.contains(&true) || (are_replies && !has_numbered_bracket)
}

/// Takes out `{comments}` and `[Name "headers"]`, and notes the header that names the game.
fn without_asides(mut text: &str, written: &mut Written) -> String {
    let mut rest = String::new();
    while let Some(at) = text.find(['{', '[']) {
        let (inside, is_comment) = (&text[at + 1..], text[at..].starts_with('{'));
        // A header's value may have a bracket in it.
        let mut is_quoted = false;
        let closes = |character| {
            is_quoted ^= character == '"';
            if is_comment { character == '}' } else { character == ']' && !is_quoted }
        };
        let Some((aside, after)) = inside.split_once(closes) else { break };
        rest.extend([&text[..at], " "]);
        match aside.split('"').collect::<Vec<_>>()[..] {
            _ if is_comment => {}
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
