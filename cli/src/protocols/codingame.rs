//! An engine for ultimate, through the CodinGame protocol. Each game starts it afresh.

use std::time::{Duration, Instant};

use tricky_tic_tac_toe::bots::{Bot, Dice, Fault};
use tricky_tic_tac_toe::game::{Position, Record, Square, Variant};

use super::running;
use crate::bug::Cause;
use crate::process::{Launch, Process};

pub struct CodinGame {
    launch: Launch,
    time: Duration,
    process: Option<Process>,
}

impl CodinGame {
    pub fn new(launch: Launch, time: Duration) -> Self {
        Self { launch, time, process: None }
    }

    /// The protocol tells it only the last move, so its game must start on the empty board.
    pub fn plays(start: &Position) -> bool {
        let rules = start.rules();
        matches!(rules.variant(), Variant::Ultimate(_))
            && rules.tricky().is_none()
            && *start == Position::new(rules)
    }
}

impl Bot for CodinGame {
    fn choose(&mut self, game: &Record, _: &mut Dice) -> Result<Square, Fault> {
        let (engine, limit) = running(&mut self.process, &self.launch, self.time)?;
        let place = |square: Square| format!("{} {}\n", square.row(), square.column());
        let last = game.played().last().map_or("-1 -1\n".into(), |turn| place(turn.square));
        let legal = game.position().legal_moves();
        engine.send(format!(
            "{last}{}\n{}",
            legal.len(),
            String::from_iter(legal.iter().map(place))
        ));

        let answer = engine.line(Instant::now(), limit)?;
        let mut numbers = answer.split_whitespace().map_while(|word| word.parse().ok());
        let square =
            numbers.next().zip(numbers.next()).and_then(|(row, column)| Square::new(row, column));
        Ok(square
            .ok_or_else(|| engine.bug(Cause::Protocol("Its answer is not a move, such as 3 4.")))?)
    }
}
