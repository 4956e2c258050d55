//! An engine for ultimate, through the CodinGame protocol. Each game starts it afresh.

use std::time::Duration;

use tricky_tic_tac_toe::bots::{Bot, Dice, Fault};
use tricky_tic_tac_toe::game::{Position, Record, Square, Tiebreak, Variant};

use super::running;
use crate::bug::{Bug, Cause};
use crate::clock::Moment;
use crate::process::{Launch, Process};

pub struct CodinGame {
    launch: Launch,
    time: Duration,
    process: Option<Process>,
}

impl CodinGame {
    /// On CodinGame, whoever has more small boards wins a game with no line.
    pub const GAME: Variant = Variant::Ultimate(Tiebreak::Boards);

    pub fn new(launch: Launch, time: Duration) -> Self {
        Self { launch, time, process: None }
    }

    /// The protocol tells it only the last move, so its game must start on the empty board.
    pub fn plays(start: &Position) -> bool {
        let rules = start.rules();
        rules.variant() == Self::GAME && rules.tricky().is_none() && *start == Position::new(rules)
    }
}

impl Bot for CodinGame {
    fn choose(&mut self, game: &Record, _: &mut Dice) -> Result<Square, Fault> {
        let is_first = self.process.is_none();
        let (engine, limit) = running(&mut self.process, &self.launch, self.time)?;
        let place = |square: Square| format!("{} {}\n", square.row(), square.column());
        let last = game.played().last().map_or("-1 -1\n".into(), |turn| place(turn.square));
        let legal = game.position().legal_moves();
        engine.send(format!(
            "{last}{}\n{}",
            legal.len(),
            String::from_iter(legal.iter().map(place))
        ));

        // A fresh copy could not answer a later request, as it has not seen the game so far.
        let explained = |bug: Bug| if is_first { bug.explained(&self.launch, None) } else { bug };
        let answer = engine.line(Moment::now(), limit).map_err(explained)?;
        let mut numbers = answer.split_whitespace().map_while(|word| word.parse().ok());
        let square =
            numbers.next().zip(numbers.next()).and_then(|(row, column)| Square::new(row, column));
        Ok(square
            .ok_or_else(|| engine.bug(Cause::Protocol("Its answer is not a move, such as 3 4.")))?)
    }
}
