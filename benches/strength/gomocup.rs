//! Another program as a player, through the Gomocup protocol.

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use tricky_tic_tac_toe::game::{Record, Square};

use crate::program::Program;

const SETTLING: Duration = Duration::from_millis(20);

pub struct Engine {
    program: Program,
    moved_at: Option<Instant>,
}

impl Engine {
    /// Starts the program for one game of five or more in a row.
    pub fn start(command: Command, size: u8, time: Duration) -> Self {
        let mut engine = Self { program: Program::start(command, "END\r\n"), moved_at: None };
        engine.send(&format!("START {size}"));
        assert_eq!(engine.answer(), "OK", "the engine did not start a game");
        for setting in ["rule 0", "timeout_match 0", &format!("timeout_turn {}", time.as_millis())]
        {
            engine.send(&format!("INFO {setting}"));
        }
        engine
    }

    fn send(&mut self, line: &str) {
        self.program.send(&format!("{line}\r\n"));
    }

    /// The next line that is no remark. A suggested move is accepted, and then played.
    fn answer(&mut self) -> String {
        loop {
            let line = self.program.line().to_uppercase();
            if let Some(place) = line.strip_prefix("SUGGEST") {
                self.send(&format!("PLAY {}", place.trim()));
            } else if !["MESSAGE", "DEBUG", "UNKNOWN"].iter().any(|word| line.starts_with(word)) {
                return line;
            }
        }
    }

    pub fn reply(&mut self, record: &Record) -> Square {
        let place = |square: Square| format!("{},{}", square.column(), square.row());
        let turns = record.played();
        // An engine may drop a command that comes the instant after it has moved.
        let since = self.moved_at.map_or(SETTLING, |moment| moment.elapsed());
        thread::sleep(SETTLING.saturating_sub(since));
        match turns.last().filter(|_| self.moved_at.is_some()) {
            Some(last) => self.send(&format!("TURN {}", place(last.square))),
            None => {
                self.send("BOARD");
                for (index, turn) in turns.iter().enumerate() {
                    let owner = 1 + (turns.len() - index) % 2;
                    self.send(&format!("{},{owner}", place(turn.square)));
                }
                self.send("DONE");
            }
        }
        let answer = self.answer();
        self.moved_at = Some(Instant::now());
        let read = |(column, row): (&str, &str)| {
            Square::new(row.trim().parse().ok()?, column.trim().parse().ok()?)
        };
        answer.split_once(',').and_then(read).unwrap_or_else(|| panic!("“{answer}” is not a move"))
    }
}
