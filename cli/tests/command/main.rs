//! The real command, run in an empty folder against real programs.

#![cfg(unix)]

mod bugs;
mod check;
mod contests;
mod engines;
mod playing;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use tricky_tic_tac_toe::notation::Link;

const TRICKY: &str = env!("CARGO_BIN_EXE_tricky");

struct Folder(TempDir);

#[derive(Debug)]
struct Ran {
    code: i32,
    /// Standard output, and then standard error.
    said: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, text: &str) -> &Self {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(TRICKY);
        command.args(shlex::split(line).unwrap()).current_dir(&self.0);
        for setting in ["PYTHONUNBUFFERED", "TRICKY_SITE", "CLICOLOR_FORCE"] {
            command.env_remove(setting);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, line: &str) -> Ran {
        self.type_into(line, "")
    }

    fn type_into(&self, line: &str, input: &str) -> Ran {
        let mut child = self.command(line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!said.contains('\u{1b}'), "an escape reached a pipe: {said}");
        Ran { code: output.status.code().unwrap(), said }
    }
}

fn run(line: &str) -> Ran {
    Folder::new().run(line)
}

impl Ran {
    #[track_caller]
    fn expect(&self, code: i32, phrases: &[&str]) -> &Self {
        let says_all = phrases.iter().all(|phrase| self.said.contains(phrase));
        assert!(
            self.code == code && says_all,
            "wanted {code} and {phrases:?}, got {}:\n{}",
            self.code,
            self.said
        );
        self
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.said).unwrap_or_else(|_| panic!("{}", self.said))
    }

    fn link(&self) -> Link {
        self.said.lines().last().unwrap().parse().unwrap()
    }
}

/// A Python bot that runs `answer` for each request. `legal` is its list of squares.
fn python(answer: &str) -> String {
    format!(
        "import os, sys, time\nfor line in sys.stdin:\n    me, board, legal = line.split()[:3]\n    legal = legal.split(',')\n    {answer}\n"
    )
}

const FIRST_FREE: &str = "print(legal[0], flush=True)";
