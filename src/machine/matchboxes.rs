//! A machine that learns: Donald Michie's MENACE, which he built from matchboxes in 1961.
//!
//! It plays X in the classic game. It has a box for each position in which it has a choice, and in
//! the box are beads for each move. To move, it draws a bead. After a game it gets more of
//! the beads that it drew if it did well, and loses them if it lost.
//!
//! ```
//! use rand::SeedableRng;
//! use tricky_tic_tac_toe::bots::Dice;
//! use tricky_tic_tac_toe::machine::Level;
//! use tricky_tic_tac_toe::machine::matchboxes::Matchboxes;
//!
//! let (mut boxes, mut dice) = (Matchboxes::default(), Dice::seed_from_u64(1));
//! let mut easy = |position: &_| Level::Random.plan(position).squares();
//! let before = boxes.odds(&mut easy);
//! for _ in 0..1000 {
//!     boxes.train(&mut easy, &mut dice);
//! }
//! assert!(boxes.odds(&mut easy).loss() < before.loss());
//! ```

use std::collections::{BTreeMap, BTreeSet};

use rand::{Rng, RngExt};
use rustc_hash::FxHashMap;

use super::chain::evenly;
use super::{Odds, pick};
use crate::game::{Mark, Outcome, Position, Record, Rules, Square, SquareSet, Symmetry, Turn};

/// How many beads a new box has for each move, by how many moves the machine has made. With
/// few, one game teaches it much. The first box has more, as it gives up for good once that is empty.
const FIRST_BEADS: [u32; 4] = [8, 2, 1, 1];

/// An opponent, as the squares that it picks evenly among in any position.
pub type Opponent<'a> = dyn FnMut(&Position) -> SquareSet + 'a;

/// A position as nine digits, in reading order: 0 for an empty square, 1 for X and 2 for O.
type Label = u32;

/// The machine, with all that it has learned.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Matchboxes {
    /// How many beads each box has for each square of its label.
    boxes: BTreeMap<Label, [u32; 9]>,
    games: u32,
}

impl Matchboxes {
    /// The side that it plays.
    pub const SIDE: Mark = Mark::X;

    /// Whether it has boxes for this side, under these rules.
    pub fn plays(rules: Rules, side: Mark) -> bool {
        rules == Rules::default() && side == Self::SIDE
    }

    /// How many boxes it has.
    pub fn boxes(&self) -> usize {
        self.boxes.len()
    }

    /// How many games it has learned from.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// How many beads each of its moves gains by this result.
    pub fn reward(outcome: Outcome) -> i32 {
        match outcome {
            Outcome::Won(Self::SIDE) => 3,
            Outcome::Draw => 1,
            Outcome::Won(_) => -1,
        }
    }

    /// Each empty square with its beads, if there is a box for this position.
    pub fn beads(&self, position: &Position) -> Option<Vec<(Square, u32)>> {
        if !Self::plays(position.rules(), position.to_move()) {
            return None;
        }
        let (label, turned) = label_of(position);
        let beads = self.boxes.get(&label)?;
        Some(position.legal_moves().iter().map(|it| (it, beads[place(it, turned)])).collect())
    }

    /// Draws a bead. If the box is empty there is none, and the machine resigns.
    pub fn draw(&self, position: &Position, rng: &mut impl Rng) -> Option<Square> {
        let mut ticket: f64 = rng.random();
        let chances = self.chances(position);
        let drawn = chances.iter().find(|(_, chance)| {
            ticket -= chance;
            ticket < 0.0
        });
        // Rounding can leave the chances a hair short of 1.
        drawn.or(chances.last()).map(|&(square, _)| square)
    }

    /// Adds or takes away beads, for each move that it made in a game.
    pub fn learn(&mut self, game: &Record, outcome: Outcome) {
        let turns = game.positions().zip(game.played());
        for (position, turn) in turns.filter(|(it, _)| Self::plays(it.rules(), it.to_move())) {
            let (label, turned) = label_of(&position);
            if let Some(beads) = self.boxes.get_mut(&label) {
                let drawn = &mut beads[place(turn.square, turned)];
                *drawn = drawn.saturating_add_signed(Self::reward(outcome));
            }
        }
        self.games = self.games.saturating_add(1);
    }

    /// Plays a game, and learns from it.
    pub fn train(&mut self, opponent: &mut Opponent, rng: &mut impl Rng) -> Outcome {
        let mut game = Record::new(Rules::default());
        let outcome = loop {
            let position = game.position();
            let mover = position.to_move();
            if let Some(outcome) = position.outcome() {
                break outcome;
            }
            let square = match mover {
                Self::SIDE => self.draw(position, rng),
                _ => pick(opponent(position), rng),
            };
            if square.is_none_or(|square| game.play(Turn::new(square)).is_err()) {
                break Outcome::Won(mover.other());
            }
        };
        self.learn(&game, outcome);
        outcome
    }

    /// Its exact odds in the next game, with its beads as they stand.
    pub fn odds(&self, opponent: &mut Opponent) -> Odds {
        self.odds_from(&Position::new(Rules::default()), opponent, &mut FxHashMap::default())
    }

    fn odds_from(
        &self,
        position: &Position,
        opponent: &mut Opponent,
        known: &mut FxHashMap<Position, Odds>,
    ) -> Odds {
        if let Some(outcome) = position.outcome() {
            return Odds::certain(outcome, Self::SIDE);
        }
        if let Some(&odds) = known.get(position) {
            return odds;
        }
        let chances = match position.to_move() {
            Self::SIDE => self.chances(position),
            _ => evenly(opponent(position) & position.legal_moves()),
        };
        if chances.is_empty() {
            return Odds::certain(Outcome::Won(position.to_move().other()), Self::SIDE);
        }
        let (mut value, mut draw) = (0.0, 0.0);
        for (square, chance) in chances {
            let next = self.odds_from(&position.after(square), opponent, known);
            value += chance * next.value();
            draw += chance * next.draw();
        }
        *known.entry(*position).or_insert(Odds::new(value, draw))
    }

    /// Each square that it may play, with its chance. With no box, as for the last square of the
    /// board, every square is as likely.
    fn chances(&self, position: &Position) -> Vec<(Square, f64)> {
        let Some(mut beads) = self.beads(position) else {
            return evenly(position.legal_moves());
        };
        beads.retain(|&(_, count)| count > 0);
        let total: f64 = beads.iter().map(|&(_, count)| f64::from(count)).sum();
        beads.into_iter().map(|(square, count)| (square, f64::from(count) / total)).collect()
    }

    /// Makes the box for this position, and those for all that can follow it.
    fn fill(&mut self, position: &Position) {
        let ((label, turned), empty) = (label_of(position), position.legal_moves());
        if empty.len() < 2 || self.boxes.contains_key(&label) {
            return;
        }
        let (mut beads, mut reached) = ([0; 9], BTreeSet::new());
        for square in empty {
            let next = position.after(square);
            // Moves that only mirror each other are one choice, and only the first gets beads.
            if !reached.insert(label_of(&next).0) {
                continue;
            }
            beads[place(square, turned)] = FIRST_BEADS[position.marks(Self::SIDE).len()];
            for reply in next.legal_moves() {
                self.fill(&next.after(reply));
            }
        }
        self.boxes.insert(label, beads);
    }
}

/// A machine that has learned nothing.
impl Default for Matchboxes {
    fn default() -> Self {
        let mut machine = Self { boxes: BTreeMap::new(), games: 0 };
        machine.fill(&Position::new(Rules::default()));
        machine
    }
}

/// A board that is only turned or flipped has the same box. Of its eight labels the box has the
/// lowest. This gives that label, and how the board must be turned to match it.
fn label_of(position: &Position) -> (Label, Symmetry) {
    let marks = [(Mark::X, 1), (Mark::O, 2)].map(|(side, digit)| (position.marks(side), digit));
    let label = |turned| {
        let mut label = 0;
        for (squares, digit) in marks {
            for square in squares {
                label += digit * Label::pow(10, 8 - place(square, turned) as u32);
            }
        }
        (label, turned)
    };
    Symmetry::all().map(label).min_by_key(|&(label, _)| label).expect("there are eight")
}

/// Where a square is in reading order, once the board has been turned.
fn place(square: Square, turned: Symmetry) -> usize {
    turned.square(square, 3).place().into()
}
