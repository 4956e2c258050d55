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
//! // The page calls this level Easy.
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

use super::chain::{Habit, evenly};
use super::{Odds, pick};
use crate::game::{Mark, Outcome, Position, Record, Rules, Square, SquareSet, Symmetry, Turn};

/// How many beads each move starts with, in the boxes for the machine's first turn, its second, and
/// so on. Fewer beads make it learn faster. The opening box has more, because once that is empty
/// the machine resigns every game.
const STARTING_BEADS: [u32; 4] = [8, 2, 1, 1];

/// How an opponent plays: the squares that it picks evenly among, in any position.
pub type Policy<'a> = dyn FnMut(&Position) -> SquareSet + 'a;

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
    pub fn box_count(&self) -> usize {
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
        let (label, symmetry) = label_of(position);
        let beads = self.boxes.get(&label)?;
        Some(position.legal_moves().iter().map(|it| (it, beads[place(it, symmetry)])).collect())
    }

    /// Draws a bead. If the box is empty there is none, and the machine resigns.
    pub fn draw_bead(&self, position: &Position, rng: &mut impl Rng) -> Option<Square> {
        let beads = self.beads_to_draw(position);
        let mut drawn = rng.random_range(0..total(&beads).max(1));
        for (square, count) in beads {
            if drawn < count.into() {
                return Some(square);
            }
            drawn -= u64::from(count);
        }
        None
    }

    /// Adds or takes away beads, for each move that it made in a game.
    pub fn learn(&mut self, game: &Record, outcome: Outcome) {
        let turns = game.positions().zip(game.played());
        for (position, turn) in turns.filter(|(it, _)| Self::plays(it.rules(), it.to_move())) {
            let (label, symmetry) = label_of(&position);
            if let Some(beads) = self.boxes.get_mut(&label) {
                let drawn = &mut beads[place(turn.square, symmetry)];
                *drawn = drawn.saturating_add_signed(Self::reward(outcome));
            }
        }
        self.games = self.games.saturating_add(1);
    }

    /// Plays a game, and learns from it.
    pub fn train(&mut self, opponent: &mut Policy, rng: &mut impl Rng) -> Outcome {
        let mut game = Record::new(Rules::default());
        let outcome = loop {
            let position = game.position();
            let mover = position.to_move();
            if let Some(outcome) = position.outcome() {
                break outcome;
            }
            let square = match mover {
                Self::SIDE => self.draw_bead(position, rng),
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
    pub fn odds(&self, opponent: &mut Policy) -> Odds {
        self.odds_from(&Position::new(Rules::default()), opponent, &mut FxHashMap::default())
    }

    /// The classic game never comes back to a position, so one pass is enough. The learning curve
    /// needs that speed, which `chain::odds_of_play` does not have.
    fn odds_from(
        &self,
        position: &Position,
        opponent: &mut Policy,
        known: &mut FxHashMap<Position, Odds>,
    ) -> Odds {
        if let Some(outcome) = position.outcome() {
            return Odds::certain(outcome, Self::SIDE);
        }
        if let Some(&odds) = known.get(position) {
            return odds;
        }
        let chances = match position.to_move() {
            Self::SIDE => self.habit(position),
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

    /// Where there is no box, as for the last square of the board, every square has one bead.
    fn beads_to_draw(&self, position: &Position) -> Vec<(Square, u32)> {
        let one_each = || position.legal_moves().iter().map(|square| (square, 1)).collect();
        self.beads(position).unwrap_or_else(one_each)
    }

    /// Each square that it may play, with its chance.
    fn habit(&self, position: &Position) -> Habit {
        let beads = self.beads_to_draw(position);
        let total = total(&beads) as f64;
        let present = beads.into_iter().filter(|&(_, count)| count > 0);
        present.map(|(square, count)| (square, f64::from(count) / total)).collect()
    }

    /// Makes the box for this position, and those for all that can follow it.
    fn fill(&mut self, position: &Position) {
        let ((label, symmetry), empty) = (label_of(position), position.legal_moves());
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
            beads[place(square, symmetry)] = STARTING_BEADS[position.marks(Self::SIDE).len()];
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

fn total(beads: &[(Square, u32)]) -> u64 {
    beads.iter().map(|&(_, count)| u64::from(count)).sum()
}

/// A board that is only turned or flipped has the same box. Of its eight labels the box has the
/// lowest. This gives that label, and the symmetry that makes the board match it.
fn label_of(position: &Position) -> (Label, Symmetry) {
    let marks = [(Mark::X, 1), (Mark::O, 2)].map(|(side, digit)| (position.marks(side), digit));
    let label = |symmetry| {
        let mut label = 0;
        for (squares, digit) in marks {
            for square in squares {
                label += digit * Label::pow(10, 8 - place(square, symmetry) as u32);
            }
        }
        (label, symmetry)
    };
    Symmetry::all().map(label).min_by_key(|&(label, _)| label).expect("there are eight")
}

/// Where a square is in reading order, once the board has been turned or flipped.
fn place(square: Square, symmetry: Symmetry) -> usize {
    symmetry.square(square, 3).place().into()
}
