//! The exact odds of a 3 by 3 match between two levels, worked out through the
//! game's own rules. The tests and the benchmark's tables both use it.

use std::collections::HashMap;

use tricky_tic_tac_toe::game::{Mark, Outcome, Position, Rules, SquareSet, Turn};
use tricky_tic_tac_toe::machine::{Level, Plan};

/// The squares that `level` picks evenly among.
pub fn picks(level: Level, position: &Position) -> SquareSet {
    match level.plan(position) {
        Plan::Pick(squares) => squares,
        plan => panic!("{plan:?} is not a plain choice"),
    }
}

/// An outcome's place in a tally of X's wins, draws and O's wins.
pub fn column(outcome: Outcome) -> usize {
    match outcome {
        Outcome::Won(Mark::X) => 0,
        Outcome::Draw => 1,
        Outcome::Won(Mark::O) => 2,
    }
}

/// The chances that X wins, that it is a draw, and that O wins.
pub fn match_odds(rules: Rules, x: Level, o: Level) -> [f64; 3] {
    let mut results = [0.0; 3];
    let mut in_play = HashMap::from([(Position::new(rules), 1.0)]);
    // Lightning brings a position back many times, and a level is slow to ask.
    let mut known_picks = HashMap::new();
    while in_play.values().sum::<f64>() > 1e-12 {
        for (position, odds) in std::mem::take(&mut in_play) {
            let level = if position.to_move() == Mark::X { x } else { o };
            let squares = *known_picks.entry(position).or_insert_with(|| picks(level, &position));
            for square in squares {
                for fate in position.fates(square).unwrap() {
                    let next = position.play(Turn::new(square).with_strike(fate.strike)).unwrap();
                    let share = odds * fate.probability / squares.len() as f64;
                    match next.outcome() {
                        Some(outcome) => results[column(outcome)] += share,
                        None => *in_play.entry(next).or_default() += share,
                    }
                }
            }
        }
    }
    results
}
