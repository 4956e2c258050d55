//! Piskvork's record of five in a row: `Piskvorky 15x15, …`, and then `column,row,time` for each move.

use super::{Written, name};
use crate::notation::number;

pub const START: &str = "piskvorky";

pub fn read(text: &str) -> Written {
    let size = text.split([' ', ',']).nth(1).unwrap_or_default();
    let side = size.split_once('x').filter(|(a, b)| a == b).map_or(size, |(side, _)| side);
    let turn = |word: &str| match Vec::from_iter(word.split(','))[..] {
        [column, row, _time] => Some(name(number(column)?, number(row)?)),
        _ => None,
    };
    let turns = text.split(' ').filter_map(turn).collect();
    Written { game: Some(format!("size={side}")), lines: vec![turns], is_marked: true }
}
