//! Another program as a player of ultimate, through the CodinGame protocol.

use std::process::Command;

use tricky_tic_tac_toe::game::{Record, Square};

use crate::players::{Dice, Player};
use crate::program::Program;

/// The protocol tells it only the last move, so its game must start on the empty board.
pub struct Contestant(Program);

impl Contestant {
    pub fn start(path: &str) -> Self {
        Self(Program::start(Command::new(path), ""))
    }
}

impl Player for Contestant {
    fn choose(&mut self, record: &Record, _: &mut Dice) -> Square {
        let place = |square: Square| format!("{} {}\n", square.row(), square.column());
        let last = record.played().last().map_or("-1 -1\n".into(), |turn| place(turn.square));
        let legal = record.position().legal_moves();
        self.0.send(&format!(
            "{last}{}\n{}",
            legal.len(),
            String::from_iter(legal.iter().map(place))
        ));
        let answer = self.0.line();
        let mut numbers = answer.split_whitespace().map_while(|word| word.parse().ok());
        let square =
            numbers.next().zip(numbers.next()).and_then(|(row, column)| Square::new(row, column));
        square.unwrap_or_else(|| panic!("“{answer}” is not a move"))
    }
}
