//! Learns the search's weights. Each run is one generation: the search plays itself
//! with the weights it has, and new weights are fitted to the games kept so far.

mod fit;
mod gradient;
mod lessons;
mod self_play;
mod ultimate;

use std::error::Error;
use std::io::Write;
use std::{env, fs, thread};

use tricky_tic_tac_toe::machine::tuning::FILE_SCALE;

const USAGE: &str = "Usage: ./dev tune long|short GAMES POSITIONS_PER_MOVE
   or: ./dev tune ultimate GENERATIONS GAMES POSITIONS_PER_MOVE";
/// Older games came from weaker weights, so only the newest are used.
const MOST_LESSONS: usize = 3_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments[..] {
        [name, generations, games, budget] if name == "ultimate" => {
            ultimate::learn(generations.parse()?, games.parse()?, budget.parse()?)
        }
        [name, games, budget] => learn_lines(name, games.parse()?, budget.parse()?),
        _ => Err(USAGE.into()),
    }
}

fn learn_lines(name: &str, games: usize, budget: u64) -> Result<(), Box<dyn Error>> {
    let lines = self_play::Lines::named(name).ok_or(USAGE)?;

    let log = format!("target/self-play-{name}.txt");
    let first_seed = fs::read_to_string(&log).unwrap_or_default().lines().count();
    let file = fs::OpenOptions::new().create(true).append(true).open(&log)?;
    let threads = thread::available_parallelism()?.get();
    thread::scope(|scope| {
        for thread in 0..threads {
            let mut file = &file;
            scope.spawn(move || {
                for seed in (first_seed..first_seed + games).skip(thread).step_by(threads) {
                    let game = self_play::game(lines, seed as u64, budget);
                    file.write_all(game.as_bytes()).expect("the log can be written");
                }
            });
        }
    });

    let text = fs::read_to_string(&log)?;
    let lessons: Vec<_> =
        text.lines().rev().flat_map(lessons::from_game).take(MOST_LESSONS).collect();
    let weights = fit::fit(lessons);
    fs::write(format!("src/machine/search/weights/{name}.txt"), as_text(&weights))?;
    Ok(())
}

fn as_text(weights: &[f32]) -> String {
    let mut text = String::from("# Written by `./dev tune`. weights.rs has the layout.\n");
    for row in weights.chunks(16) {
        let words = row.iter().map(|weight| ((weight * FILE_SCALE).round() as i32).to_string());
        text += &(Vec::from_iter(words).join(" ") + "\n");
    }
    text
}
