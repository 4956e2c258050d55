//! Plays matches, a game on each core.

use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use rand::SeedableRng;
use tricky_tic_tac_toe::game::{Mark, Outcome, Record};
use tricky_tic_tac_toe::machine::roll;

use crate::players::{Dice, Player};

/// A game of vanishing that lasts this long counts as a draw.
const MOST_TURNS: usize = 1000;

/// Makes a fresh player for each game.
pub type Entrant<'a> = &'a (dyn Fn() -> Box<dyn Player> + Sync);

/// A game to play: how it opens, and the first entrant's side. Its number is its seed.
pub type Fixture = (Record, Mark);

#[derive(Default)]
pub struct Tally {
    /// The first entrant's wins, draws and losses.
    results: [u32; 3],
    /// Each entrant's time and number of moves, as an engine may not use all it is given.
    thinking: [(Duration, u32); 2],
}

pub fn both_sides(openings: impl IntoIterator<Item = Record>) -> Vec<Fixture> {
    openings.into_iter().flat_map(|record| [(record.clone(), Mark::X), (record, Mark::O)]).collect()
}

pub fn play_match(fixtures: &[Fixture], ours: Entrant, theirs: Entrant) -> Tally {
    let (queue, tally) = (Mutex::new((0..).zip(fixtures)), Mutex::new(Tally::default()));
    let next = || queue.lock().expect("no game panicked").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((seed, fixture)) = next() {
                    play_game(fixture, [ours(), theirs()], seed, &tally);
                }
            });
        }
    });
    tally.into_inner().expect("no game panicked")
}

fn play_game(
    fixture: &Fixture,
    mut players: [Box<dyn Player>; 2],
    seed: u64,
    tally: &Mutex<Tally>,
) {
    let ((mut record, side), mut dice) = (fixture.clone(), Dice::seed_from_u64(seed));
    let tally = || tally.lock().expect("no game panicked");
    loop {
        let position = *record.position();
        let is_endless = record.played().len() >= MOST_TURNS;
        if let Some(outcome) = position.outcome().or(is_endless.then_some(Outcome::Draw)) {
            tally().results[(1.0 - outcome.value_for(side)) as usize] += 1;
            return;
        }
        let (mover, start) = (usize::from(position.to_move() != side), Instant::now());
        let square = players[mover].choose(&record, &mut dice);
        let thinking = &mut tally().thinking[mover];
        *thinking = (thinking.0 + start.elapsed(), thinking.1 + 1);
        let turn = roll(&position, square, &mut dice).expect("a legal move");
        record.play(turn).expect("a legal turn");
    }
}

impl fmt::Display for Tally {
    /// The score counts a draw as half a win. Its error bar is 1.96 standard errors.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] = self.results.map(f64::from);
        let games = wins + draws + losses;
        let score = (wins + draws / 2.0) / games;
        let variance = (wins + draws / 4.0) / games - score * score;
        let (percent, bar) = (100.0 * score, 196.0 * (variance / games).sqrt());
        let [ours, theirs] = self.thinking.map(|(time, moves)| (time / moves.max(1)).as_millis());
        write!(
            f,
            "{games} | {wins} / {draws} / {losses} | {percent:.1}% ± {bar:.1} | {ours} / {theirs}"
        )
    }
}
