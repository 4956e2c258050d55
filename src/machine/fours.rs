//! Wins by continuous fours: each move threatens to win, so each reply is forced.

use rustc_hash::FxHashSet;

use super::proof::gaps;
use crate::game::{Position, Square, SquareSet};

/// A search gives up after so many positions that lead nowhere.
const MOST_DEAD_ENDS: usize = 5000;

/// A search for the side to move, in the standard game without lightning.
pub struct Fours {
    lines: Vec<SquareSet>,
    start: Marks,
    /// The positions that have led nowhere, each with the moves that were left.
    dead_ends: FxHashSet<(Marks, u8)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Marks {
    attacker: SquareSet,
    defender: SquareSet,
}

impl Fours {
    pub fn new(position: &Position) -> Self {
        let mover = position.to_move();
        let start =
            Marks { attacker: position.marks(mover), defender: position.marks(mover.other()) };
        Self { lines: position.rules().lines(), start, dead_ends: FxHashSet::default() }
    }

    /// The shortest such win that starts with `square`, within `most` of the attacker's moves. It has
    /// both sides' moves.
    pub fn win_with(&mut self, square: Square, most: u8) -> Option<Vec<Square>> {
        (1..=most).find_map(|moves| self.attack(self.start, square, moves))
    }

    /// The moves that start such a win, within so many. Once it has given up, it may miss some.
    pub fn winning_moves(&mut self, moves: u8) -> SquareSet {
        let attacks = self.attacks(self.start).iter();
        attacks.filter(|&square| self.attack(self.start, square, moves).is_some()).collect()
    }

    /// How much work it has done.
    pub fn dead_ends(&self) -> usize {
        self.dead_ends.len()
    }

    fn attack(&mut self, marks: Marks, square: Square, moves: u8) -> Option<Vec<Square>> {
        let Marks { attacker, defender } = marks;
        if self.open_squares(attacker, defender, 1).contains(square) {
            return Some(vec![square]);
        }
        let attacker = attacker.with(square);
        if moves <= 1 || !self.open_squares(defender, attacker, 1).is_empty() {
            return None;
        }
        let block = self.open_squares(attacker, defender, 1).first()?;
        let (next, moves) = (Marks { attacker, defender: defender.with(block) }, moves - 1);
        if self.dead_ends() >= MOST_DEAD_ENDS || self.dead_ends.contains(&(next, moves)) {
            return None;
        }
        let Some(rest) = self.attacks(next).iter().find_map(|it| self.attack(next, it, moves))
        else {
            self.dead_ends.insert((next, moves));
            return None;
        };
        Some([vec![square, block], rest].concat())
    }

    /// The moves that win, or threaten to.
    fn attacks(&self, Marks { attacker, defender }: Marks) -> SquareSet {
        self.open_squares(attacker, defender, 1) | self.open_squares(attacker, defender, 2)
    }

    /// The empty squares of each line that `own` lacks just so many of.
    fn open_squares(&self, own: SquareSet, theirs: SquareSet, lacking: usize) -> SquareSet {
        let gaps = gaps(&self.lines, own, theirs).filter(|gap| gap.len() == lacking);
        gaps.fold(SquareSet::EMPTY, |all, gap| all | gap)
    }
}
