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
    // Ten times the class takes many minutes, so it is run only on request.
    let sizes = std::env::args().filter_map(|it| it.parse().ok());
    [10, 100].into_iter().chain(sizes).for_each(grade);
}

/// Python and Java in turn, and in each an untouched starter, `first`, `random` and a minimax.
fn grade(students: usize) {
    let python = include_str!("../cli/starters/my_bot.py");
    let java = include_str!("../cli/starters/MyBot.java");
    let in_python =
        |choice| ("my_bot.py", format!("import random\n{}", python.replace("legal[-1]", choice)));
    let in_java = |place| ("MyBot.java", java.replace("legal.length - 1", place));
    let works = [
        (("my_bot.py", include_str!("minimax.py").into()), "unbeaten"),
        (("MyBot.java", include_str!("Minimax.java").into()), "unbeaten"),
        (in_python("random.choice(legal)"), "random"),
        (in_java("(int) (Math.random() * legal.length)"), "random"),
        (in_python("legal[0]"), "first"),
        (in_java("0"), "first"),
        (in_python("legal[-1]"), "none"),
        (in_java("legal.length - 1"), "none"),
    ];
    let folder = tempfile::tempdir().expect("a folder");
    let works = Vec::from_iter(works.iter().cycle().take(students));
    for (number, ((file, source), _)) in (1000..).zip(&works) {
        fs::write(folder.path().join(format!("s{number}_{number}_1_{file}")), source)
            .expect("a file");
    }
    let [class, sheet] = ["", "grades.csv"].map(|it| folder.path().join(it).display().to_string());
    let measured = run(&["grade", &class, "--side", "o", "--csv", &sheet]);
    let rows = csv::Reader::from_path(sheet).expect("a sheet").into_records();
    let grades = Vec::from_iter(rows.map(|row| row.expect("a row")[3].to_owned()));
    assert_eq!(grades, Vec::from_iter(works.iter().map(|(_, grade)| *grade)));
    show(&format!("Grading {students} submissions, once"), &[measured]);
}

fn report(work: &str, arguments: &[&str]) {
    let mut runs = [(); RUNS].map(|()| run(arguments));
    runs.sort();
    show(work, &runs);
}

fn show(work: &str, runs: &[(Duration, Option<u64>)]) {
    let memory = runs
        .iter()
        .filter_map(|&(_, kib)| kib)
        .max()
        .map_or("unknown".into(), |kib| format!("{} MiB", kib.div_ceil(1024)));
    println!("| {work} | {:.2} s | {memory} |", runs[runs.len() / 2].0.as_secs_f64());
}

/// The time, and the most memory in KiB, which only Linux tells.
fn run(arguments: &[&str]) -> (Duration, Option<u64>) {
    let (start, mut peak) = (Instant::now(), None);
    let mut referee = Command::new("sh")
        .args(["-c", r#"ulimit -n 256 && exec "$0" "$@""#, env!("CARGO_BIN_EXE_tricky")])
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
