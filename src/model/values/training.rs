//! The matchboxes, with their trainer and their learning curve.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Dice;
use crate::game::{Outcome, Position, Record, SquareSet, Tally};
use crate::machine::matchboxes::Matchboxes;
use crate::machine::{Level, Odds, Player};

/// A longer curve is thinned out.
const MOST_POINTS: usize = 120;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Training {
    pub boxes: Matchboxes,
    pub trainer: Player,
    /// The curve, from when this trainer was chosen. `latest` ends it.
    earlier: Vec<Point>,
    pub latest: Point,
}

/// How the matchboxes stood after so many games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub games: u32,
    /// Their exact odds against the trainer.
    pub odds: Odds,
    /// All their results against it so far.
    pub results: Tally,
}

/// A trainer's moves, each worked out once. Every point of the curve needs all of them.
#[derive(Debug, Default)]
pub struct Replies {
    trainer: Option<Player>,
    known: FxHashMap<Position, SquareSet>,
}

impl Replies {
    fn of(&mut self, trainer: Player) -> impl FnMut(&Position) -> SquareSet {
        if self.trainer.replace(trainer) != Some(trainer) {
            self.known.clear();
        }
        move |it| *self.known.entry(*it).or_insert_with(|| trainer.plan(it).squares())
    }
}

impl Training {
    /// The start of a curve.
    pub fn new(boxes: Matchboxes, trainer: Player, replies: &mut Replies) -> Self {
        let odds = boxes.odds(&mut replies.of(trainer));
        let latest = Point { games: boxes.games(), odds, results: Tally::default() };
        Self { boxes, trainer, earlier: Vec::new(), latest }
    }

    pub fn curve(&self) -> impl Iterator<Item = Point> + Clone {
        self.earlier.iter().copied().chain([self.latest])
    }

    /// Plays so many games against the trainer.
    pub fn train(&mut self, games: u32, replies: &mut Replies, dice: &mut Dice) {
        let mut results = self.latest.results;
        for _ in 0..games {
            results.count(self.boxes.train(&mut replies.of(self.trainer), dice), Matchboxes::SIDE);
        }
        self.add_point(results, replies);
    }

    /// Learns from a game against a person.
    pub fn learn(&mut self, game: &Record, outcome: Outcome, replies: &mut Replies) {
        self.boxes.learn(game, outcome);
        self.add_point(self.latest.results, replies);
    }

    fn add_point(&mut self, results: Tally, replies: &mut Replies) {
        let odds = self.boxes.odds(&mut replies.of(self.trainer));
        self.earlier.push(self.latest);
        self.latest = Point { games: self.boxes.games(), odds, results };
        if self.earlier.len() > MOST_POINTS {
            // The point that goes is the one whose neighbours are closest.
            let gap = |&at: &usize| self.earlier[at + 1].games.abs_diff(self.earlier[at - 1].games);
            self.earlier.remove((1..MOST_POINTS).min_by_key(gap).unwrap_or(1));
        }
    }
}

impl Default for Training {
    fn default() -> Self {
        Self::new(Matchboxes::default(), Level::Random.into(), &mut Replies::default())
    }
}
