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
    pub curve: Curve,
    /// The last trainer's curve, until the boxes learn more. So a look at another trainer loses nothing.
    set_aside: Option<Curve>,
}

/// How the matchboxes have done against one trainer, since it was chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    pub trainer: Player,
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
    pub fn new(boxes: Matchboxes, trainer: Player, replies: &mut Replies) -> Self {
        Self { curve: Curve::start(&boxes, trainer, replies), boxes, set_aside: None }
    }

    pub fn set_trainer(&mut self, trainer: Player, replies: &mut Replies) {
        let resumed = self.set_aside.take_if(|curve| curve.trainer == trainer);
        let curve = resumed.unwrap_or_else(|| Curve::start(&self.boxes, trainer, replies));
        let old = std::mem::replace(&mut self.curve, curve);
        if !old.earlier.is_empty() {
            self.set_aside = Some(old);
        }
    }

    /// Plays so many games against the trainer.
    pub fn train(&mut self, games: u32, replies: &mut Replies, dice: &mut Dice) {
        let mut results = self.curve.latest.results;
        for _ in 0..games {
            let outcome = self.boxes.train(&mut replies.of(self.curve.trainer), dice);
            results.count(outcome, Matchboxes::SIDE);
        }
        self.add_point(results, replies);
    }

    /// Learns from a game against a person.
    pub fn learn(&mut self, game: &Record, outcome: Outcome, replies: &mut Replies) {
        self.boxes.learn(game, outcome);
        self.add_point(self.curve.latest.results, replies);
    }

    fn add_point(&mut self, results: Tally, replies: &mut Replies) {
        let odds = self.boxes.odds(&mut replies.of(self.curve.trainer));
        self.curve.push(Point { games: self.boxes.games(), odds, results });
        self.set_aside = None;
    }
}

impl Curve {
    fn start(boxes: &Matchboxes, trainer: Player, replies: &mut Replies) -> Self {
        let odds = boxes.odds(&mut replies.of(trainer));
        let latest = Point { games: boxes.games(), odds, results: Tally::default() };
        Self { trainer, earlier: Vec::new(), latest }
    }

    /// There is at least one.
    pub fn points(&self) -> Vec<Point> {
        self.earlier.iter().copied().chain([self.latest]).collect()
    }

    fn push(&mut self, point: Point) {
        self.earlier.push(std::mem::replace(&mut self.latest, point));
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
