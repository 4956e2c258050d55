//! The `tricky` command. docs/bots.md is its manual.

mod bot;
mod check;
mod contest;
mod exam;
mod finding;
mod grade;
mod interrupt;
mod options;
mod output;
mod page;
mod play;
mod players;
mod projector;
mod report_file;
mod solve;
mod spreadsheet;
mod standings;
mod starters;
mod submissions;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use referee::{plain, process, scratch};

/// For a mistake in the command itself. clap exits with it too.
const MISUSED: u8 = 2;

const GUIDE: &str = "\
A PLAYER is one of:
  a level       first, random, blocker, builder, planner, expert, peacemaker or perfect;
                or, in the games that are searched, rival:1 to rival:20
  a command     in one argument, such as \"java MyBot.java\"
  a file        ending in .py, .js, .java, .c, .cpp or .rs
  a folder      or a zip: one project or, in check and tournament, a class
  an engine     gomocup:COMMAND for five in a row, or codingame:COMMAND for ultimate

A bot reads a line with the side, the board, the legal squares and the game's link:
  o x../.o./..x b1,c1,a2,c2,a3,b3 v=1&size=3&...&moves=a1.b2.c3
It answers with a line that names a square, such as b1 or 1 2.

One file or command runs with your rights. Folders, zips and several files are confined.

To begin:
  tricky new python
  tricky check my_bot.py";

/// Checks tic-tac-toe bots, and plays them against each other.
#[derive(Parser)]
#[command(name = "tricky", version, after_help = GUIDE)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write a starter bot
    New(starters::New),
    /// Prove that a bot never loses, or show how to beat it
    #[command(after_help = GUIDE)]
    Check(check::Check),
    /// Grade a class's folder or zip, or your own work, by a rubric
    Grade(grade::Grade),
    /// Play two players against each other, in pairs of games with the sides swapped
    #[command(after_help = GUIDE)]
    Match(contest::Match),
    /// Have everyone play everyone
    #[command(after_help = GUIDE)]
    Tournament(contest::Tournament),
    /// Play a game in the terminal
    Play(play::Play),
    /// Show what each move is worth
    Solve(solve::Solve),
    /// Run one of the levels as a bot, on standard input and output
    Bot(bot::Speak),
}

fn main() -> ExitCode {
    let outcome = run(Cli::parse().command).and_then(|code| output::ensure_shown().map(|()| code));
    scratch::remove_all();
    if process::is_interrupted() {
        return ExitCode::from(interrupt::CODE);
    }
    outcome.unwrap_or_else(|error| {
        let label = console::style("error:").for_stderr().red().bold();
        eprintln!("{label} {}", plain(&format!("{error:#}")));
        ExitCode::from(MISUSED)
    })
}

fn run(command: Command) -> Result<ExitCode> {
    interrupt::listen()?;
    match command {
        Command::Check(it) => return it.run(),
        Command::Grade(it) => it.run(),
        Command::New(it) => it.run(),
        Command::Match(it) => it.run(),
        Command::Tournament(it) => it.run(),
        Command::Play(it) => it.run(),
        Command::Solve(it) => it.run(),
        Command::Bot(it) => it.run(),
    }?;
    Ok(ExitCode::SUCCESS)
}
