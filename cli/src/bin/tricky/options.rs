//! The options that several commands share.

use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use referee::plain;
use tricky_tic_tac_toe::game::{Mark, Record, Rules};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::notation::{Link, Opponent, Players};

#[derive(Args)]
pub struct Setting {
    /// The game, as a link: tricky=50, 'size=7&line=4', game=ultimate. Play starts after any moves in it [default: 3 by 3]
    #[arg(long, value_name = "LINK", default_value = "", hide_default_value = true, value_parser = unfinished)]
    pub rules: Record,
    #[command(flatten)]
    pub clock: Clock,
    #[command(flatten)]
    pub site: Site,
}

#[derive(Args)]
pub struct Clock {
    /// A bot's limit for each answer. Its first has 5 seconds more
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub time: Duration,
}

#[derive(Args)]
pub struct Site {
    /// Where the game is hosted, for the links that are printed
    #[arg(long, value_name = "URL", env = "TRICKY_SITE", default_value = "http://127.0.0.1:8080/")]
    site: String,
}

impl Site {
    /// Opens `game` on the analysis board, with so many of its turns made. Whoever opens it has `side`.
    pub fn link(&self, game: &Record, side: Mark, turns: usize) -> String {
        let site = self.site.split('#').next().unwrap_or_default();
        let link = Link::new(game.clone(), Players::new(Opponent::Friend, side));
        format!("{site}#{}", link.to_analysis(turns))
    }

    pub fn link_to_end(&self, game: &Record, side: Mark) -> String {
        self.link(game, side, game.played().len())
    }
}

pub fn link(text: &str) -> Result<Link> {
    if text.trim().is_empty() {
        return Ok(Link::new(Record::new(Rules::default()), Players::default()));
    }
    Link::parse_strict(text).map_err(|error| anyhow!(plain(&error.to_string())))
}

fn unfinished(text: &str) -> Result<Record> {
    let game = link(text)?.record;
    ensure!(game.position().outcome().is_none(), "that game is already over");
    Ok(game)
}

fn seconds(text: &str) -> Result<Duration> {
    match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => bail!("give a number of seconds, from 0.001 to 3600"),
    }
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name()))
        .try_map(|name| name.to_lowercase().parse())
}

/// A seed that is short enough to type again.
pub fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| rand::random_range(0..1_000_000))
}
