//! Piskvork's record of five in a row: `Piskvorky 15x15, …`, then `column,row,time` for each move,
//! and then the players' names.

use super::{Written, name};
use crate::notation::number;

pub const START: &str = "piskvorky";

pub fn read(text: &str) -> Written {
    let size = text.split([' ', ',']).nth(1).unwrap_or_default();
    let side = size.split_once('x').filter(|(a, b)| a == b).map_or(size, |(side, _)| side);
    let is_move = |word: &&str| word.split_once(',').is_some_and(|(it, _)| number(it).is_some());
    // A move that cannot be read stays as it is, to be quoted.
    let turn = |word: &str| match Vec::from_iter(word.split(',').map(number))[..] {
        [Some(column), Some(row), ..] => name(column, row),
        _ => word.into(),
    };
    let words = text.split_whitespace().skip_while(|it| !is_move(it));
    let turns = words.take_while(|it| it.contains(',')).map(turn).collect();
    Written {
        game: Some(format!("size={side}")),
        lines: vec![turns],
        is_labelled: true,
        ..Written::default()
    }
}
