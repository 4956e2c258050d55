//! The rival's steps, and how it settles against a player who does not change.

use rand::SeedableRng;
use rayon::prelude::*;
use referee::score::Score;
use tricky_tic_tac_toe::bots::Dice;
use tricky_tic_tac_toe::game::{Mark, Outcome, Position, Rules, Tricky};
use tricky_tic_tac_toe::machine::{Level, Strength, roll};
use tricky_tic_tac_toe::model::RivalRating;

use crate::{ULTIMATE, board};

/// A rating has so many games to settle in. As many more are then scored.
const SETTLING: u64 = 15;
const RUNS: u64 = 12;

fn boards() -> [Rules; 4] {
    [board(15, 5), board(7, 4), board(7, 4).with_tricky(Some(Tricky::default())), ULTIMATE]
}

fn rival(strength: i32) -> Level {
    Level::Rival(Some(Strength::nearest(strength)))
}

pub fn measure() {
    println!(
        "\n| Player | Against | (15, 5) | (7, 4) | (7, 4), tricky | Ultimate |\n|---|---|---|---|---|---|"
    );
    let steps = (2..=20).map(|strength| [rival(strength), rival(strength - 1)]);
    for levels in
        [[rival(1), Level::Blocker]].into_iter().chain(steps).chain([[rival(20), Level::Perfect]])
    {
        let games = match levels[0].strength().map_or(0, Strength::get) {
            ..=15 => 200,
            16..=18 => 100,
            _ => 40,
        };
        print_row(&format!("`{}` | `{}`", levels[0], levels[1]), |rules| {
            (0..games).into_par_iter().map(|seed| play(rules, levels, seed)).collect()
        });
    }
    for player in [Level::Blocker, Level::Planner, rival(9), Level::Expert] {
        print_row(&format!("The rival, once settled | `{player}`"), |rules| {
            (0..RUNS).into_par_iter().flat_map(|run| settled(rules, player, run)).collect()
        });
    }
}

/// Each game is its outcome, and the side that is scored.
fn print_row(head: &str, games: impl Fn(Rules) -> Vec<(Outcome, Mark)>) {
    let cells = boards().map(|rules| {
        let mut score = Score::default();
        games(rules).into_iter().for_each(|(outcome, side)| score.count(outcome, side));
        format!("{:.0} ± {:.0}", score.percent(), score.margin())
    });
    println!("| {head} | {} |", cells.join(" | "));
}

fn settled(rules: Rules, player: Level, run: u64) -> Vec<(Outcome, Mark)> {
    let mut rating = RivalRating::default();
    let games = (0..2 * SETTLING).map(|game| {
        let (outcome, side) =
            play(rules, [Level::Rival(Some(rating.strength)), player], 100 * run + game);
        rating = rating.after(rating.strength, outcome.value_for(side.other()) as i8);
        (outcome, side)
    });
    Vec::from_iter(games).split_off(SETTLING as usize)
}

/// The first level is X in every other game. Returns the outcome, and that level's side.
fn play(rules: Rules, [first, second]: [Level; 2], seed: u64) -> (Outcome, Mark) {
    let side = if seed.is_multiple_of(2) { Mark::X } else { Mark::O };
    let (mut position, mut dice) = (Position::new(rules), Dice::seed_from_u64(seed));
    loop {
        if let Some(outcome) = position.outcome() {
            return (outcome, side);
        }
        let level = if position.to_move() == side { first } else { second };
        let square = level.choose(&position, &mut dice).expect("a move");
        position = position
            .play(roll(&position, square, &mut dice).expect("a legal move"))
            .expect("a turn");
    }
}
