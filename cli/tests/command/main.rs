//! The real command, run in an empty folder against real programs.

#![cfg(unix)]

mod archives;
mod bugs;
mod check;
mod contests;
mod engines;
mod grading;
mod mutants;
mod plain;
mod playing;
mod rubrics;
mod sandbox;
mod wrappers;

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};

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

    fn write(&self, name: impl AsRef<Path>, text: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    /// A CSV's rows, each by its columns' names.
    fn sheet(&self, name: &str) -> Vec<BTreeMap<String, String>> {
        let text = self.read(name);
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
    }

    /// Each student's name and best step, or `not-graded`.
    #[track_caller]
    fn grades(&self, line: &str) -> Vec<String> {
        self.run(&format!("grade {line} --csv grades.csv")).expect(0, &[]);
        let grade = |row: &BTreeMap<String, String>| {
            let column = if row["status"] == "graded" { "best" } else { "status" };
            format!("{} {}", row["student"], row[column])
        };
        self.sheet("grades.csv").iter().map(grade).collect()
    }

    /// Runs a line of shell, in which `tricky` is the command.
    fn shell(&self, line: &str) -> Ran {
        let script = format!("tricky() {{ '{TRICKY}' \"$@\"; }}; {line}");
        Ran::of(Command::new("sh").args(["-c", &script]).current_dir(&self.0).output().unwrap())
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
        Ran::of(child.wait_with_output().unwrap())
    }
}

fn run(line: &str) -> Ran {
    Folder::new().run(line)
}

impl Ran {
    fn of(output: Output) -> Self {
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!said.contains('\u{1b}'), "an escape reached a pipe: {said}");
        Self { code: output.status.code().unwrap(), said }
    }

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
const MINIMAX: &str = include_str!("../../../benches/minimax.py");

fn zip<N: AsRef<str>, T: AsRef<[u8]>>(files: impl IntoIterator<Item = (N, T)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name.as_ref(), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A starter that takes the first free square.
fn java_first() -> String {
    include_str!("../../starters/MyBot.java").replace("legal.length - 1", "0")
}
