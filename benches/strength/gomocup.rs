//! Another program as a player, through the Gomocup protocol.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tricky_tic_tac_toe::game::{Record, Square};

use crate::players::{Dice, Player};

const SETTLING: Duration = Duration::from_millis(20);

pub struct Engine {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    moved_at: Option<Instant>,
}

impl Engine {
    /// Starts the program for one game of five or more in a row.
    pub fn start(path: &str, size: u8, time: Duration) -> Self {
        let started = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = started.unwrap_or_else(|error| panic!("cannot run {path}: {error}"));
        let input = process.stdin.take().expect("a pipe");
        let output = BufReader::new(process.stdout.take().expect("a pipe")).lines();
        let mut engine = Self { process, input, output, moved_at: None };
        engine.send(&format!("START {size}"));
        assert_eq!(engine.answer(), "OK", "{path} did not start a game");
        let turn = time.as_millis();
        engine.send(&format!("INFO rule 0\nINFO timeout_match 0\nINFO timeout_turn {turn}"));
        engine
    }

    fn send(&mut self, text: &str) {
        writeln!(self.input, "{text}").expect("the engine is listening");
    }

    fn answer(&mut self) -> String {
        let is_remark = |line: &str| line.starts_with("MESSAGE") || line.starts_with("DEBUG");
        let answer = self.output.by_ref().map_while(Result::ok).find(|line| !is_remark(line));
        answer.expect("the engine answers").trim().into()
    }
}

impl Player for Engine {
    fn choose(&mut self, record: &Record, _: &mut Dice) -> Square {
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
        let read =
            |(column, row): (&str, &str)| Square::new(row.parse().ok()?, column.parse().ok()?);
        answer.split_once(',').and_then(read).unwrap_or_else(|| panic!("“{answer}” is not a move"))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
