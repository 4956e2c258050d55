//! The exact odds of a small game between two players whose habits are known.

use std::collections::HashMap;

use super::{Odds, Player, Solution};
use crate::game::{ByMark, Mark, Position, Square, SquareSet, Turn};

/// The odds have settled once a sweep moves none of them by more than this.
const SETTLED: f64 = 1e-11;

/// The squares that a player may take in one position, each with its chance.
pub type Habit = Vec<(Square, f64)>;

pub fn evenly(squares: SquareSet) -> Habit {
    squares.iter().map(|square| (square, 1.0 / squares.len() as f64)).collect()
}

/// X's odds from `start`, when `habit` says how the mover plays. Play that never ends is a draw.
pub fn odds_of_play(start: Position, mut habit: impl FnMut(&Position) -> Habit) -> Odds {
    // Every position that can arise, and for each the chance of each that can follow it.
    let (mut positions, mut places) = (vec![start], HashMap::from([(start, 0)]));
    let mut steps: Vec<Vec<(usize, f64)>> = Vec::new();
    while let Some(&position) = positions.get(steps.len()) {
        let mut from_here: Vec<(usize, f64)> = Vec::new();
        let moves = if position.outcome().is_none() { habit(&position) } else { Habit::new() };
        for (square, share) in moves {
            for (_, next, chance) in sequels(&position, square) {
                let place = *places.entry(next).or_insert_with(|| {
                    positions.push(next);
                    positions.len() - 1
                });
                from_here.push((place, share * chance));
            }
        }
        steps.push(from_here);
    }

    // Lightning leads back to earlier positions, so it takes many sweeps from the ends to the start.
    let result = |position: &Position| position.outcome().map_or(0.0, |it| it.value_for(Mark::X));
    let mut wins =
        Vec::from_iter(positions.iter().map(result).map(|it| [it.max(0.0), (-it).max(0.0)]));
    let mut change = f64::INFINITY;
    while change > SETTLED {
        change = 0.0;
        for (place, from_here) in steps.iter().enumerate().rev().filter(|(_, it)| !it.is_empty()) {
            let [x, o] = from_here.iter().fold([0.0; 2], |[x, o], &(next, chance)| {
                [x + chance * wins[next][0], o + chance * wins[next][1]]
            });
            change = change.max(x + o - wins[place][0] - wins[place][1]);
            wins[place] = [x, o];
        }
    }
    let [x, o] = wins[0];
    Odds::new(x - o, (1.0 - x - o).max(0.0))
}

/// X's odds between two players, unless they would have to search.
pub fn odds_between(players: ByMark<Player>, start: Position) -> Option<Odds> {
    Solution::quick(start.rules())?;
    Some(odds_of_play(start, |it| evenly(players[it.to_move()].plan(it).squares())))
}

/// Each position that a legal move can lead to, with a turn that does so, and its chance.
pub fn sequels(position: &Position, square: Square) -> Vec<(Turn, Position, f64)> {
    let mut sequels: Vec<(Turn, Position, f64)> = Vec::new();
    for fate in position.fates(square).expect("a legal move") {
        let turn = Turn::new(square).with_strike(fate.strike);
        let next = position.play(turn).expect("one of its fates");
        match sequels.iter_mut().find(|(_, known, _)| *known == next) {
            Some((.., chance)) => *chance += fate.probability,
            None => sequels.push((turn, next, fate.probability)),
        }
    }
    sequels
}
