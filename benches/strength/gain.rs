//! Whether a change makes the search stronger. This program keeps a copy of itself from before
//! the change, and plays against that copy after it.

use std::time::{Duration, SystemTime};
use std::{env, fs, io};

use anyhow::{Context, Result, bail, ensure};
use rand::SeedableRng;
use referee::arena::{Entrant, Played, pair, play_all};
use referee::protocols::Program;
use referee::score::Score;
use tricky_tic_tac_toe::bots::{Bot, Dice};
use tricky_tic_tac_toe::notation::Link;

use crate::players::Strongest;
use crate::{PATIENCE, openings, sequential};

const BASELINE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/baseline");
/// So many pairs are played between two looks at the score.
const ROUND: usize = 25;
/// How many positions judge whether an opening is even.
const OPENING_BUDGET: u64 = 5_000;

pub fn keep() -> Result<()> {
    fs::copy(env::current_exe()?, BASELINE)?;
    println!("Kept today's search as {BASELINE}");
    Ok(())
}

/// The baseline's side of the match, in the protocol of docs/bots.md.
pub fn serve(milliseconds: &str) -> Result<()> {
    let mut search = Strongest::new(Duration::from_millis(milliseconds.parse()?));
    let mut dice = Dice::seed_from_u64(0);
    for request in io::stdin().lines() {
        let link: Link = request?.rsplit(' ').next().context("a request")?.parse()?;
        println!("{}", search.choose(&link.record, &mut dice).expect("a move"));
    }
    Ok(())
}

pub fn test(rules: &str, milliseconds: &str) -> Result<()> {
    ensure!(fs::exists(BASELINE)?, "there is no baseline: run `./dev bench strength keep` first");
    let rules = rules.parse::<Link>()?.record.rules();
    let time = Duration::from_millis(milliseconds.parse()?);
    let command = [BASELINE, "serve", milliseconds].map(String::from).to_vec();
    let entrants = [
        Entrant::new("ours", move || Strongest::new(time)),
        Entrant::new("the baseline", move || Program::new(command.clone().into(), PATIENCE)),
    ];
    // The clock picks the openings, so that no change is fitted to them or to the benchmark's.
    let first_seed = SystemTime::UNIX_EPOCH.elapsed()?.as_micros() as u64;
    let mut fixtures = (openings::balanced(rules, OPENING_BUDGET, first_seed).zip(0..))
        .flat_map(|(opening, seed)| pair(opening, [0, 1], [seed; 2]));
    let (mut total, mut scores) = (Score::default(), Vec::new());
    loop {
        let games = Vec::from_iter(play_all(&entrants, fixtures.by_ref().take(2 * ROUND), || ()));
        if let Some(fault) = games.iter().find_map(|it| it.forfeit.as_ref()) {
            bail!("a forfeit would spoil the test: {fault}");
        }
        games.iter().for_each(|it| total.count(it.outcome, it.side_of(0)));
        scores.extend(games.chunks(2).map(share_of_points));
        println!("{total}: {:.1}% ± {:.1}", total.percent(), total.margin());
        if let Some(is_gain) = sequential::shows_gain(&scores) {
            println!("{}", if is_gain { "A gain." } else { "No gain." });
            return Ok(());
        }
    }
}

fn share_of_points(games: &[Played]) -> f64 {
    let points = |game: &Played| (1.0 + game.outcome.value_for(game.side_of(0))) / 2.0;
    games.iter().map(points).sum::<f64>() / games.len() as f64
}
