//! An engine for five in a row, through the Gomocup protocol. Each game starts it afresh.

use std::thread;
use std::time::Duration;

use tricky_tic_tac_toe::bots::{Bot, Dice, Fault};
use tricky_tic_tac_toe::game::{Position, Record, Square, Turn, Variant};

use super::TIME_TO_START;
use crate::bug::{Bug, Cause};
use crate::clock::Moment;
use crate::process::{Launch, Process};

/// An engine may drop a command that comes the instant after it has moved.
const SETTLING: Duration = Duration::from_millis(20);

pub struct Gomocup {
    launch: Launch,
    /// What it is told that it has for each move.
    time: Duration,
    /// Its process, when it last moved, and the position that its move made.
    running: Option<(Process, Moment, Position)>,
}

impl Gomocup {
    pub fn new(launch: Launch, time: Duration) -> Self {
        Self { launch, time, running: None }
    }

    /// The protocol has no way to take a mark off the board.
    pub fn plays(start: &Position) -> bool {
        let rules = start.rules();
        (rules.variant(), rules.line(), rules.tricky()) == (Variant::Standard, 5, None)
    }

    fn start(&self, position: &Position) -> Result<Process, Bug> {
        let mut engine = Process::start(&self.launch)?;
        send(&mut engine, &format!("START {}", position.rules().size()));
        if self.answer(&mut engine)? != "OK" {
            return Err(engine.bug(Cause::Protocol("It did not answer START with OK.")));
        }
        for setting in
            ["rule 0", "timeout_match 0", &format!("timeout_turn {}", self.time.as_millis())]
        {
            send(&mut engine, &format!("INFO {setting}"));
        }
        send(&mut engine, "BOARD");
        // Some engines take the marks as turns, so the owners alternate, and the last is the other side's.
        let mut marks = Vec::new();
        for (owner, side) in [(2, position.to_move().other()), (1, position.to_move())] {
            marks.extend(position.marks(side).iter().enumerate().map(|(age, it)| (age, owner, it)));
        }
        marks.sort_by_key(|&(age, ..)| age);
        for (_, owner, square) in marks.into_iter().rev() {
            send(&mut engine, &format!("{},{owner}", place(square)));
        }
        send(&mut engine, "DONE");
        Ok(engine)
    }

    /// The next line that is no remark. A suggested move is accepted, and then played.
    fn answer(&self, engine: &mut Process) -> Result<String, Bug> {
        let asked_at = Moment::now();
        loop {
            let line = engine.line(asked_at, self.time + TIME_TO_START)?.to_uppercase();
            if let Some(place) = line.strip_prefix("SUGGEST") {
                send(engine, &format!("PLAY {}", place.trim()));
            } else if !["MESSAGE", "DEBUG", "UNKNOWN"].iter().any(|word| line.starts_with(word)) {
                return Ok(line);
            }
        }
    }
}

impl Bot for Gomocup {
    fn choose(&mut self, game: &Record, _: &mut Dice) -> Result<Square, Fault> {
        let mut engine = match (self.running.take(), game.played().last()) {
            (Some((mut engine, moved_at, left)), Some(&last))
                if left.play(last) == Ok(*game.position()) =>
            {
                thread::sleep(SETTLING.saturating_sub(moved_at.elapsed()));
                send(&mut engine, &format!("TURN {}", place(last.square)));
                engine
            }
            _ => self.start(game.position())?,
        };
        let read = |(column, row): (&str, &str)| {
            Square::new(row.trim().parse().ok()?, column.trim().parse().ok()?)
        };
        let square = self.answer(&mut engine)?.split_once(',').and_then(read);
        let square = square
            .ok_or_else(|| engine.bug(Cause::Protocol("Its answer is not a move, such as 3,4.")))?;
        self.running = Some((engine, Moment::now(), game.position().play(Turn::new(square))?));
        Ok(square)
    }
}

impl Drop for Gomocup {
    fn drop(&mut self) {
        if let Some((engine, ..)) = &mut self.running {
            send(engine, "END");
        }
    }
}

fn send(engine: &mut Process, line: &str) {
    engine.send(format!("{line}\r\n"));
}

fn place(square: Square) -> String {
    format!("{},{}", square.column(), square.row())
}
