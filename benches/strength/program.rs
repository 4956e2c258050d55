//! Another program, spoken to a line at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(30);
const TIME_TO_LEAVE: Duration = Duration::from_millis(200);

pub struct Program {
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// Sent when the game is over.
    farewell: &'static str,
}

impl Program {
    pub fn start(mut command: Command, farewell: &'static str) -> Self {
        let started =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = started.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        let input = process.stdin.take().expect("a pipe");
        let mut output = BufReader::new(process.stdout.take().expect("a pipe"));
        let (sender, lines) = channel();
        // A line may end in CR, LF or both, and blank ones mean nothing.
        thread::spawn(move || {
            let mut line = Vec::new();
            while let Some(&byte) = output.fill_buf().ok().and_then(<[u8]>::first) {
                output.consume(1);
                if !b"\r\n".contains(&byte) {
                    line.push(byte);
                    continue;
                }
                let text = String::from_utf8_lossy(&std::mem::take(&mut line)).trim().to_owned();
                if !text.is_empty() && sender.send(text).is_err() {
                    return;
                }
            }
        });
        Self { process, input, lines, farewell }
    }

    pub fn send(&mut self, text: &str) {
        self.input.write_all(text.as_bytes()).expect("the engine is listening");
    }

    pub fn line(&mut self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("the engine answers")
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.input.write_all(self.farewell.as_bytes());
        let deadline =
            Instant::now() + if self.farewell.is_empty() { Duration::ZERO } else { TIME_TO_LEAVE };
        while Instant::now() < deadline && matches!(self.process.try_wait(), Ok(None)) {
            thread::sleep(Duration::from_millis(5));
        }
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
