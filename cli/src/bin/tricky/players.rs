//! Turns each PLAYER on the command line into an entrant.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;
use referee::arena::Entrant;
use referee::bug::{Bug, Cause};
use referee::plain;
use referee::process::Launch;
use referee::protocols::{CodinGame, Gomocup, Program};
use tricky_tic_tac_toe::bots::{Bot, Dice, Fault};
use tricky_tic_tac_toe::game::{Position, Record, Square};
use tricky_tic_tac_toe::machine::Level;

use crate::interrupt;
use crate::options::level_names;
use crate::output::game_name;
use crate::submissions::{self, Built, Class, Recipe, Submission, Trust};

/// What the players are wanted for.
pub struct Lineup {
    start: Position,
    time: Duration,
    /// Whether each is asked only about whole games from `start`, turn by turn.
    plays_in_order: bool,
    trust: Trust,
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
    pub fn new(start: &Record, time: Duration, plays_in_order: bool, trust: Trust) -> Self {
        Self { start: *start.position(), time, plays_in_order, trust }
    }

    /// A file here is the person's own. A folder or a zip is built as a teacher would build it.
    pub fn one(&self, player: impl AsRef<OsStr>) -> Result<Entrant> {
        let (path, text) = (Path::new(&player), player.as_ref().to_string_lossy());
        let (player, time) = (text.trim(), self.time);
        let name = plain(player);
        if let Some(level) = level_named(player.as_ref()) {
            let rules = self.start.rules();
            ensure!(level.plays(rules), "{level} does not play {}", game_name(rules));
            Ok(level.into())
        } else if let Some(command) = player.strip_prefix("gomocup:") {
            ensure!(
                Gomocup::plays(&self.start),
                "a Gomocup engine plays five in a row, with no lightning: try --rules size=15"
            );
            let launch = engine(command)?;
            Ok(Entrant::new(&name, move || Gomocup::new(launch.clone(), time)))
        } else if let Some(command) = player.strip_prefix("codingame:") {
            let plays = CodinGame::plays(&self.start) && self.plays_in_order;
            ensure!(
                plays,
                "a CodinGame engine plays whole games of ultimate from the empty board, with no lightning: try --rules 'game=ultimate&tiebreak=boards'"
            );
            let launch = engine(command)?;
            Ok(Entrant::new(&name, move || CodinGame::new(launch.clone(), time)))
        } else if submissions::is_bundle(path) {
            self.trust.ensure_possible()?;
            self.entrant(&name, Built::of(&Submission::at(path), &Recipe::default(), self.trust))
        } else if submissions::looks_like_file(path) {
            self.entrant(&name, Built::in_place(path))
        } else {
            Ok(Program::new(launch_of(player)?, time).entrant(&name))
        }
    }

    /// Files are other people's here, and a class's folder stands for every submission in it.
    /// No two entrants get the same name.
    pub fn many(&self, players: &[OsString]) -> Result<Vec<Entrant>> {
        let is_path = |it: &OsString| level_named(it).is_none() && Path::new(it).exists();
        let mut entrants = Vec::new();
        for alike in players.chunk_by(|a, b| is_path(a) && is_path(b)) {
            if is_path(&alike[0]) {
                entrants.extend(self.of_paths(alike.iter().map(PathBuf::from).collect())?);
            } else {
                let name = plain(&alike[0].to_string_lossy());
                entrants.push(or_absent(&name, self.one(&alike[0]))?);
            }
        }
        tell_apart(&mut entrants);
        Ok(entrants)
    }

    /// Several paths may be what a shell made of `class/*`, and so are read as that folder would be.
    fn of_paths(&self, paths: Vec<PathBuf>) -> Result<Vec<Entrant>> {
        if let [path] = &paths[..]
            && let Some(entrants) = self.class_at(path)?
        {
            return Ok(entrants);
        }
        self.begin_on_others_work()?;
        let enter = |submission: &Submission| {
            let (path, _) = &submission.parts[0];
            if submission.id.is_empty()
                && !submissions::is_marked_as_project(path)
                && let Ok(class) = Class::read(path, None)
                && class.submissions.len() > 1
            {
                return self.of_class(&class, path);
            }
            let typed = path.display().to_string();
            let name = plain(if submission.id.is_empty() { &typed } else { &submission.student });
            let built = Built::of(submission, &Recipe::default(), self.trust);
            Ok(vec![or_absent(&name, self.entrant(&name, built))?])
        };
        Ok(submissions::by_student(paths)
            .par_iter()
            .map(enter)
            .collect::<Result<Vec<_>>>()?
            .concat())
    }

    /// The entrants at a path, unless it is one person's work.
    pub fn class_at(&self, path: &Path) -> Result<Option<Vec<Entrant>>> {
        if !submissions::is_bundle(path) || level_named(path.as_os_str()).is_some() {
            return Ok(None);
        }
        self.begin_on_others_work()?;
        let class = Class::read(path, None)?;
        if class.is_project {
            return Ok(None);
        }
        let mut entrants = self.of_class(&class, "".as_ref())?;
        tell_apart(&mut entrants);
        Ok(Some(entrants))
    }

    fn begin_on_others_work(&self) -> Result<()> {
        interrupt::wind_down_first();
        self.trust.ensure_possible()
    }

    /// Each name starts with `folder`.
    fn of_class(&self, class: &Class, folder: &Path) -> Result<Vec<Entrant>> {
        let enter = |submission: &Submission| {
            let built = Built::of(submission, &Recipe::default(), self.trust);
            let name = plain(&folder.join(submission.label(built.as_ref().ok())).to_string_lossy());
            or_absent(&name, self.entrant(&name, built))
        };
        class.submissions.par_iter().map(enter).collect()
    }

    /// A bot that does not compile has failed. Any other error is in the command.
    fn entrant(&self, name: &str, built: Result<Built>) -> Result<Entrant> {
        match built {
            Ok(built) => {
                for note in &built.notes {
                    eprintln!("note: {name}: {}", plain(note));
                }
                Ok(Program::new(built.launch, self.time).entrant(name))
            }
            Err(error) if is_ours(&error) => Err(error),
            Err(error) => Ok(absent(name, error.downcast::<Bug>()?.to_string())),
        }
    }
}

fn level_named(player: &OsStr) -> Option<Level> {
    player.to_str()?.to_lowercase().parse().ok()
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

fn absent(name: &str, reason: String) -> Entrant {
    Entrant::new(name, move || Absent(reason.clone()))
}

fn or_absent(name: &str, entrant: Result<Entrant>) -> Result<Entrant> {
    match entrant {
        Err(error) if is_ours(&error) => Err(error.context(name.to_owned())),
        Err(error) => {
            Ok(absent(name, format!("It could not be started: {}.", plain(&format!("{error:#}")))))
        }
        entrant => entrant,
    }
}

/// Whether this computer lacks a language, or has run out of something, or was stopped.
fn is_ours(error: &anyhow::Error) -> bool {
    use io::ErrorKind::{OutOfMemory, QuotaExceeded, StorageFull};
    /// ENFILE and EMFILE, which have no kind.
    const NO_MORE_FILES: [Option<i32>; 2] = [Some(23), Some(24)];
    let is_spent = |error: &io::Error| {
        matches!(error.kind(), OutOfMemory | QuotaExceeded | StorageFull)
            || NO_MORE_FILES.contains(&error.raw_os_error())
    };
    referee::process::is_interrupted()
        || matches!(error.downcast_ref(), Some(Bug { cause: Cause::Ours(_), .. }))
        || error.downcast_ref().is_some_and(is_spent)
}

/// A command is split as a shell would split it, but no shell runs it.
fn launch_of(command: &str) -> Result<Launch> {
    // On Windows a backslash parts folders, and escapes nothing.
    let escaped = if cfg!(windows) { command.replace('\\', "/") } else { command.into() };
    let words = if Path::new(command).is_file() {
        Some(vec![command.into()])
    } else {
        shlex::split(&escaped)
    };
    let words = words.with_context(|| format!("a quotation mark is missing in: {command}"))?;
    let name = words.first().context("a player cannot be empty")?;
    let levels = level_names();
    let program = which::which(name).or_else(|_| which::which(Path::new(".").join(name)));
    let program = program.map_err(|_| {
        anyhow!("the command “{name}” was not found, and is none of the levels: {levels}")
    })?;
    let mut launch = Launch::from(words);
    launch.words[0] = std::path::absolute(program)?.into();
    Ok(launch)
}

/// An engine runs in its own folder, as it may read files beside it.
fn engine(command: &str) -> Result<Launch> {
    let mut launch = launch_of(command)?;
    let mut files = Vec::new();
    for word in launch.words.iter_mut().filter(|word| Path::new(word).is_file()) {
        *word = std::path::absolute(&word)?.into();
        files.push(PathBuf::from(&word));
    }
    // After an interpreter comes the engine's own file.
    launch.folder = files
        .get(1)
        .or(files.first())
        .and_then(|it| it.parent())
        .context("a file has a folder")?
        .into();
    Ok(launch)
}
