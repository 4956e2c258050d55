//! Times the `tricky` command. docs/benchmarks.md has the method.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

const RUNS: usize = 5;

fn main() {
    let class = tempfile::tempdir().expect("a folder");
    let student = |number: u8| class.path().join(format!("student{number}.py"));
    for number in 1..=30 {
        fs::write(student(number), include_str!("minimax.py")).expect("a file");
    }
    let (bot, class) = (student(1).display().to_string(), class.path().display().to_string());

    println!("| Work | Median of {RUNS} | The referee's memory |\n|---|---|---|");
    report("Checking a minimax bot in Python", &["check", &bot]);
    report(
        "A million games of `random` against `blocker`",
        &["match", "random", "blocker", "--games", "1000000"],
    );
    report(
        "A class of 30 such Python bots, 20 games a pair",
        &["tournament", &class, "--games", "20"],
    );
}

fn report(work: &str, arguments: &[&str]) {
    let mut runs = [(); RUNS].map(|()| run(arguments));
    runs.sort();
    let memory = runs
        .iter()
        .filter_map(|&(_, kib)| kib)
        .max()
        .map_or("unknown".into(), |kib| format!("{} MiB", kib.div_ceil(1024)));
    println!("| {work} | {:.2} s | {memory} |", runs[RUNS / 2].0.as_secs_f64());
}

/// The time, and the most memory in KiB, which only Linux tells.
fn run(arguments: &[&str]) -> (Duration, Option<u64>) {
    let (start, mut peak) = (Instant::now(), None);
    let mut command = Command::new(env!("CARGO_BIN_EXE_tricky"));
    let mut referee = command
        .args(arguments)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .expect("the command");
    while referee.try_wait().expect("a status").is_none() {
        peak = peak_memory(referee.id()).or(peak);
        sleep(Duration::from_millis(10));
    }
    assert!(referee.wait().expect("a status").success(), "{arguments:?} failed");
    (start.elapsed(), peak)
}

fn peak_memory(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}
