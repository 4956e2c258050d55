//! Turns each PLAYER on the command line into an entrant.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use referee::arena::Entrant;
use referee::plain;
use referee::process::Launch;
use referee::protocols::{CodinGame, Gomocup, Program};
use tricky_tic_tac_toe::bots::{Bot, Dice, Fault};
use tricky_tic_tac_toe::game::{Position, Record, Square};
use tricky_tic_tac_toe::machine::Level;

use crate::output::game_name;
use crate::submissions::{self, Workshop};

/// What the players are wanted for.
pub struct Lineup {
    start: Position,
    time: Duration,
    /// Whether each is asked only about whole games from `start`, turn by turn.
    plays_in_order: bool,
    workshop: Workshop,
}

/// A player that could not be set up. Among many, it fails alone.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Absent(String);

impl Bot for Absent {
    fn choose(&mut self, _: &Record, _: &mut Dice) -> Result<Square, Fault> {
        Err(self.clone().into())
    }
}

impl Lineup {
    pub fn new(start: &Record, time: Duration, plays_in_order: bool) -> Self {
        Self { start: *start.position(), time, plays_in_order, workshop: Workshop::default() }
    }

    pub fn one(&mut self, player: &str) -> Result<Entrant> {
        let (player, time) = (player.trim(), self.time);
        let name = plain(player);
        if let Ok(level) = player.to_lowercase().parse::<Level>() {
            let rules = self.start.rules();
            ensure!(level.plays(rules), "{level} does not play {}", game_name(rules));
            Ok(level.into())
        } else if let Some(command) = player.strip_prefix("gomocup:") {
            ensure!(
                Gomocup::plays(&self.start),
                "a Gomocup engine plays five in a row, with no lightning: try --rules size=15"
            );
            let launch = launch_of(command)?;
            Ok(Entrant::new(&name, move || Gomocup::new(launch.clone(), time)))
        } else if let Some(command) = player.strip_prefix("codingame:") {
            let plays = CodinGame::plays(&self.start) && self.plays_in_order;
            ensure!(
                plays,
                "a CodinGame engine plays whole games of ultimate from the empty board, with no lightning: try --rules 'game=ultimate&tiebreak=boards'"
            );
            let launch = launch_of(command)?;
            Ok(Entrant::new(&name, move || CodinGame::new(launch.clone(), time)))
        } else if submissions::is_named_by(player) {
            self.submission(&name, Path::new(player))
        } else {
            Ok(program(&name, launch_of(player)?, time))
        }
    }

    /// A folder stands for every submission in it. No two entrants get the same name.
    pub fn many(&mut self, players: &[String]) -> Result<Vec<Entrant>> {
        let mut entrants = Vec::new();
        for player in players {
            if !Path::new(player).is_dir() {
                entrants.push(or_absent(&plain(player), self.one(player)));
                continue;
            }
            for (name, path) in submissions::in_folder(Path::new(player))? {
                entrants.push(or_absent(&plain(&name), self.submission(&plain(&name), &path)));
            }
        }
        tell_apart(&mut entrants);
        Ok(entrants)
    }

    fn submission(&mut self, name: &str, path: &Path) -> Result<Entrant> {
        Ok(match self.workshop.launch(path)? {
            Ok(launch) => program(name, launch, self.time),
            Err(complaint) => absent(name, complaint),
        })
    }
}

pub fn tell_apart(entrants: &mut [Entrant]) {
    for place in 1..entrants.len() {
        let name = entrants[place].name.clone();
        for copy in 2.. {
            if entrants[..place].iter().all(|it| it.name != entrants[place].name) {
                break;
            }
            entrants[place].name = format!("{name} ({copy})");
        }
    }
}

fn program(name: &str, launch: Launch, time: Duration) -> Entrant {
    let program = Program::new(launch, time);
    Entrant::new(name, move || program.clone())
}

fn absent(name: &str, reason: String) -> Entrant {
    Entrant::new(name, move || Absent(reason.clone()))
}

fn or_absent(name: &str, entrant: Result<Entrant>) -> Entrant {
    entrant.unwrap_or_else(|error| {
        absent(name, format!("It could not be started: {}.", plain(&format!("{error:#}"))))
    })
}

/// A command is split as a shell would split it, but no shell runs it.
fn launch_of(command: &str) -> Result<Launch> {
    let mut words = shlex::split(command)
        .with_context(|| format!("a quotation mark is missing in: {command}"))?;
    let program = words.first_mut().context("a player cannot be empty")?;
    let levels = Vec::from_iter(Level::ALL.iter().map(|level| level.name())).join(", ");
    *program = which::which(&*program)
        .map_err(|_| {
            anyhow!("the command “{program}” was not found, and is none of the levels: {levels}")
        })?
        .display()
        .to_string();
    Ok(words.into())
}
