//! The matchboxes, against Michie's figures and a plain sum over every game.

use std::collections::{BTreeMap, BTreeSet};

use tricky_tic_tac_toe::bots::ask;
use tricky_tic_tac_toe::game::{Mark, Outcome, Position, Record, Rules, SquareSet};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::machine::matchboxes::Matchboxes;
use tricky_tic_tac_toe::notation::Link;

use crate::plain::{EMPTY, Plain, place_of};
use crate::support::{assert_near, fits, orientations, random_game, reachable, rng};

fn playing_as(level: Level) -> impl FnMut(&Position) -> SquareSet {
    move |position| level.plan(position).squares()
}

fn trained(level: Level, games: u32, seed: u64) -> Matchboxes {
    let (mut boxes, mut dice) = (Matchboxes::default(), rng(seed));
    for _ in 0..games {
        boxes.train(&mut playing_as(level), &mut dice);
    }
    boxes
}

fn game(moves: &str) -> Record {
    format!("moves={moves}").parse::<Link>().unwrap().record
}

/// Every box's beads in all, by the least of its position's images.
fn totals(boxes: &Matchboxes) -> BTreeMap<Plain, u32> {
    let total = |position: &Position| {
        let beads = boxes.beads(position)?.iter().map(|&(_, count)| count).sum();
        Some((orientations(position).iter().map(Plain::of).min()?, beads))
    };
    let totals = BTreeSet::from_iter(reachable(Rules::default()).iter().filter_map(total));
    assert_eq!(totals.len(), boxes.box_count(), "a position's images share its box");
    totals.into_iter().collect()
}

/// X's chances of a win, a draw and a loss.
fn plain_odds(boxes: &Matchboxes, level: Level, board: Plain) -> [f64; 3] {
    let position = board.position();
    let evenly = |squares: SquareSet| squares.iter().map(|it| (it, 1)).collect();
    let weights: Vec<_> = match board.result() {
        Some(winner) => return [1, 0, -1].map(|it| f64::from(it == winner)),
        None if board.mover == -1 => evenly(level.plan(&position).squares()),
        None => boxes.beads(&position).unwrap_or_else(|| evenly(position.legal_moves())),
    };
    let total: u32 = weights.iter().map(|&(_, weight)| weight).sum();
    let mut odds = [0.0, 0.0, f64::from(total == 0)];
    for (square, weight) in weights.into_iter().filter(|&(_, weight)| weight > 0) {
        let next = plain_odds(boxes, level, board.after(place_of(square)));
        odds = [0, 1, 2].map(|at| odds[at] + next[at] * f64::from(weight) / f64::from(total));
    }
    odds
}

#[test]
fn it_has_michies_boxes() {
    let totals = totals(&Matchboxes::default());
    assert_eq!(totals[&EMPTY], 3 * 8, "eight beads each for a corner, an edge and the centre");
    let marks = |board: &Plain| board.cells.iter().filter(|&&it| it != 0).count();
    let at_move = |turn| totals.keys().filter(|it| marks(it) == turn).count();
    assert_eq!(([0, 2, 4, 6].map(at_move), totals.len()), ([1, 12, 108, 183], 304));
}

#[test]
fn a_result_changes_the_beads_that_were_drawn_and_no_others() {
    let fresh = Matchboxes::default();
    let sum = |boxes: &Matchboxes| totals(boxes).values().sum::<u32>() as i32;
    let before = sum(&fresh);
    for game in (0..40).map(|seed| random_game(Rules::default(), seed, 9)) {
        let (mut boxes, mut changed) = (fresh.clone(), 0);
        let change = [-1, 1, 3][(1 + Plain::of(game.position()).result().unwrap()) as usize];
        boxes.learn(&game, game.position().outcome().unwrap());
        for (position, turn) in game.positions().zip(game.turns()).step_by(2).take(4) {
            let mut expected = fresh.beads(&position).unwrap();
            let (_, count) = expected.iter_mut().find(|(it, _)| *it == turn.square).unwrap();
            changed += change.max(-(*count as i32));
            *count = count.saturating_add_signed(change);
            assert_eq!(boxes.beads(&position), Some(expected));
        }
        assert_eq!((sum(&boxes) - before, boxes.games()), (changed, 1));
    }
}

#[test]
fn it_draws_each_bead_as_often_as_any_other() {
    let (boxes, mut dice) = (trained(Level::Random, 200, 1), rng(2));
    for position in [game(""), game("b2.c1"), game("a3.b1")].map(|it| *it.position()) {
        let beads = boxes.beads(&position).unwrap();
        let total: u32 = beads.iter().map(|&(_, count)| count).sum();
        let share = |&(square, count)| (square, f64::from(count) / f64::from(total));
        let expected = Vec::from_iter(beads.iter().filter(|it| it.1 > 0).map(share));
        assert!(fits(&expected, || boxes.draw_bead(&position, &mut dice).unwrap()));
    }
}

#[test]
fn an_empty_box_resigns() {
    let (mut boxes, start) = (Matchboxes::default(), game(""));
    for square in ["a1", "b1", "b2"].repeat(8) {
        assert!(ask(&mut boxes, &start, &mut rng(0)).is_ok());
        boxes.learn(&game(square), Outcome::Won(Mark::O));
    }
    assert!(ask(&mut boxes, &start, &mut rng(0)).unwrap_err().to_string().contains("resigns"));
    assert_eq!(boxes.odds(&mut playing_as(Level::Random)).loss(), 1.0);
    assert_eq!(boxes.train(&mut playing_as(Level::Random), &mut rng(0)), Outcome::Won(Mark::O));
}

#[test]
fn its_odds_are_the_sum_over_every_game() {
    for (seed, level) in (0..).zip([Level::Random, Level::First, Level::Blocker, Level::Perfect]) {
        let boxes = trained(level, 100 * seed as u32, seed);
        let odds = boxes.odds(&mut playing_as(level));
        for (ours, plain) in
            [odds.win(), odds.draw(), odds.loss()].into_iter().zip(plain_odds(&boxes, level, EMPTY))
        {
            assert_near(ours, plain, 1e-9);
        }
    }
}

#[test]
fn against_easy_a_thousand_games_halve_its_chance_of_losing_in_nine_runs_of_ten() {
    let loss = |boxes: &Matchboxes| boxes.odds(&mut playing_as(Level::Random)).loss();
    let half = loss(&Matchboxes::default()) / 2.0;
    let mut losses = Vec::from_iter((0..100).map(|seed| loss(&trained(Level::Random, 1000, seed))));
    losses.sort_by(f64::total_cmp);
    let halved = losses.iter().filter(|&&it| it <= half).count();
    println!("Halved in {halved} runs. The median is {:.3}.", losses[50]);
    assert!(halved >= 90, "{halved}");
}
