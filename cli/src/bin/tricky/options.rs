//! The options that several commands share.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use clap::Args;
use referee::plain;
use referee::protocols::CodinGame;
use tricky_tic_tac_toe::game::{Mark, Record, Rules, Tiebreak, Variant};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::notation::{FailedCheck, Link, Opponent, Players};

use crate::submissions::Trust;

/// In seconds, for each answer.
pub const USUAL_TIME: &str = "5";

#[derive(Args)]
pub struct Setting {
    /// The game, as a link: tricky=50, 'size=7&line=4', game=ultimate. Play starts after any moves in it [default: 3 by 3]
    #[arg(long, value_name = "LINK", default_value = "", hide_default_value = true, value_parser = start)]
    pub rules: Start,
    #[command(flatten)]
    pub clock: Clock,
    #[command(flatten)]
    pub confinement: Confinement,
    #[command(flatten)]
    pub site: Site,
}

/// Where play starts.
#[derive(Clone)]
pub struct Start {
    pub game: Record,
    /// The link's `side`, if it has that key.
    pub side: Option<Mark>,
}

#[derive(Args)]
pub struct Sides {
    /// Ask it to play only this side: x or o [default: both]
    #[arg(long, value_parser = side)]
    side: Option<Mark>,
}

#[derive(Args)]
pub struct Confinement {
    /// Run other people's bots with your own rights, so that they can read and change your files
    #[arg(long)]
    no_sandbox: bool,
}

#[derive(Args)]
pub struct Clock {
    /// A bot's limit for each answer. Its first has 5 seconds more
    #[arg(long, value_name = "SECONDS", default_value = USUAL_TIME, value_parser = seconds)]
    pub time: Duration,
}

#[derive(Args, Default)]
pub struct Site {
    /// Where the game is hosted, for the links that are printed
    #[arg(long, value_name = "URL", env = "TRICKY_SITE")]
    site: Option<String>,
}

impl Setting {
    /// With a CodinGame engine, plain ultimate is played by the rules that the engine knows.
    pub fn suit(&mut self, players: &[OsString]) {
        let has_codingame = players.iter().any(|it| it.to_string_lossy().starts_with("codingame:"));
        if has_codingame
            && self.rules.game == Record::new(Rules::of(Variant::Ultimate(Tiebreak::Draw)))
        {
            self.rules.game = Record::new(Rules::of(CodinGame::GAME));
        }
    }
}

impl Confinement {
    pub fn trust(&self) -> Trust {
        if self.no_sandbox { Trust::Trusted } else { Trust::Confined }
    }
}

impl Sides {
    /// The side that was asked for, or else `usual`, or else both.
    pub fn or(&self, usual: Option<Mark>) -> &'static [Mark] {
        match self.side.or(usual) {
            Some(Mark::X) => &[Mark::X],
            Some(Mark::O) => &[Mark::O],
            None => &[Mark::X, Mark::O],
        }
    }
}

impl Site {
    /// Opens the end of `game` on the analysis board. Whoever opens it has `side`.
    pub fn link_to_end(&self, game: &Record, side: Mark) -> String {
        self.address(&between_friends(game, side).to_analysis(game.played().len()))
    }

    /// Opens a game just after the bot's move that failed a check, or else at its end.
    pub fn link_to_failure(&self, game: &Record, bot: Mark, check: FailedCheck) -> String {
        let turns = check.turn.min(game.played().len());
        self.address(&format!("{check}&{}", between_friends(game, bot.other()).to_analysis(turns)))
    }

    /// With no site it is a bare fragment, which the move field takes.
    fn address(&self, fragment: &str) -> String {
        let site = self.site.iter().flat_map(|it| it.split('#')).next().unwrap_or_default();
        format!("{site}#{fragment}")
    }
}

fn between_friends(game: &Record, side: Mark) -> Link {
    Link::new(game.clone(), Players::new(Opponent::Friend, side))
}

pub fn link(text: &str) -> Result<Link> {
    if text.trim().is_empty() {
        return Ok(Link::new(Record::new(Rules::default()), Players::default()));
    }
    Link::parse_strict(text).map_err(|error| anyhow!(plain(&error.to_string())))
}

pub fn start(text: &str) -> Result<Start> {
    let Link { record: game, players, .. } = link(text)?;
    ensure!(game.position().outcome().is_none(), "that game is already over");
    // Every link that the page writes has a side, and `v`. Only one typed by hand means it for the bot.
    let has =
        |key| text.split(['&', '#', '?']).any(|pair| pair.trim().to_lowercase().starts_with(key));
    Ok(Start { game, side: (has("side=") && !has("v=")).then_some(players.side) })
}

pub fn side(text: &str) -> Result<Mark> {
    text.to_lowercase().parse().map_err(|_| anyhow!("give x or o"))
}

pub fn seconds(text: &str) -> Result<Duration> {
    match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => bail!("give a number of seconds, from 0.001 to 3600"),
    }
}

pub fn level_names() -> String {
    let name = |level: &Level| match level {
        Level::Rival(_) => "rival:N, with N from 1 to 20",
        _ => level.name(),
    };
    Vec::from_iter(Level::ALL.iter().map(name)).join(", ")
}

pub fn level(name: &str) -> Result<Level> {
    name.to_lowercase()
        .parse()
        .map_err(|_| anyhow!("“{name}” is none of the levels: {}", level_names()))
}

/// A seed that is short enough to type again.
pub fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| rand::random_range(0..1_000_000))
}
