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
    // Lightning brings a position back many times, so each is numbered, and its turns are listed once.
    let mut positions = vec![Position::new(rules)];
    let mut numbers = HashMap::from([(positions[0], 0)]);
    let (mut steps, mut endings) = (Vec::new(), Vec::new());
    let mut from = 0;
    while let Some(&position) = positions.get(from) {
        let squares = picks(if position.to_move() == Mark::X { x } else { o }, &position);
        for square in squares {
            for fate in position.fates(square).unwrap() {
                let next = position.play(Turn::new(square).with_strike(fate.strike)).unwrap();
                let chance = fate.probability / squares.len() as f64;
                if let Some(outcome) = next.outcome() {
                    endings.push((from, column(outcome), chance));
                } else {
                    let to = *numbers.entry(next).or_insert_with(|| {
                        positions.push(next);
                        positions.len() - 1
                    });
                    steps.push((from, to, chance));
                }
            }
        }
        from += 1;
    }

    let mut results = [0.0; 3];
    let mut in_play = vec![0.0; positions.len()];
    in_play[0] = 1.0;
    while in_play.iter().sum::<f64>() > 1e-12 {
        let before = std::mem::replace(&mut in_play, vec![0.0; positions.len()]);
        for &(from, to, chance) in &steps {
            in_play[to] += before[from] * chance;
        }
        for &(from, column, chance) in &endings {
            results[column] += before[from] * chance;
        }
    }
    results
}
