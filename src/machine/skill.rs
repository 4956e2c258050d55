//! How well someone plays a solved game, by the value that their moves give away. Luck has no part in it.

use std::iter::Sum;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::question::Answer;
use super::{Level, Plan, Solution, TIE, pick, roll};
use crate::game::{Mark, Position, Rules, Square};

/// A level is rated over so many games, against these in turn.
const GAMES: usize = 240;
const OPPONENTS: [Level; 3] = [Level::Blocker, Level::Planner, Level::Perfect];
/// Some games never end.
const MOST_TURNS: usize = 30;

/// What some moves gave away.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    pub given: f64,
    /// What moves at random would have given away, on average, in the same positions.
    pub at_stake: f64,
}

impl Cost {
    /// `None` if it was no real choice, as every square was worth the same. `answer` has them all.
    pub fn of(answer: &Answer, square: Square) -> Option<Self> {
        let values = || answer.worths.iter().map(|worth| worth.value);
        let best = values().fold(-1.0, f64::max);
        let cost = Self {
            given: best - answer.worth_of(square)?.value,
            at_stake: best - values().sum::<f64>() / answer.worths.len() as f64,
        };
        values().any(|value| value < best - TIE).then_some(cost)
    }

    /// From 0 for random play, to 100 for perfect play. The root spreads out the better players,
    /// who all give away little.
    pub fn skill(self) -> Option<u8> {
        let share = (self.given / self.at_stake).min(1.0);
        (self.at_stake > 0.0).then(|| (100.0 * (1.0 - share.sqrt())).round() as u8)
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::default(), |sum, it| Self {
            given: sum.given + it.given,
            at_stake: sum.at_stake + it.at_stake,
        })
    }
}

/// A level's skill, on the scale of a person's.
pub fn of_level(level: Level, rules: Rules) -> Option<u8> {
    let (solution, dice) = (Solution::of(rules)?, &mut Xoshiro256PlusPlus::seed_from_u64(0));
    let mut costs = Vec::new();
    for (game, opponent) in OPPONENTS.into_iter().cycle().take(GAMES).enumerate() {
        let (side, mut position) = (Mark::BOTH[game % 2], Position::new(rules));
        for _ in 0..MOST_TURNS {
            let mover = if position.to_move() == side { level } else { opponent };
            let squares = match mover.plan(&position) {
                _ if position.outcome().is_some() => break,
                Plan::Pick(squares) => squares,
                Plan::Search(among) => solution.best_among(&position, among),
            };
            let square = pick(squares, dice)?;
            if position.to_move() == side {
                costs.extend(Cost::of(&Answer::solved(&position, solution), square));
            }
            position = position.play(roll(&position, square, dice).ok()?).ok()?;
        }
    }
    costs.into_iter().sum::<Cost>().skill()
}
