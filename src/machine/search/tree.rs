//! What one search carries down the game tree.

use super::board::Board;
use super::budget::Budget;
use super::moves::History;
use super::table::{NodeResult, TranspositionTable};
use crate::game::{Position, Rules, Square};

/// Depth is counted in these parts of a turn.
pub const TURN: i32 = 100;

pub struct Tree<'a> {
    pub rules: Rules,
    /// The board at each ply of the line being searched. It grows with the longest line.
    pub boards: Vec<Board>,
    /// In tricky play, by the number of marks, the chance that a given one is cleared after a turn.
    pub hits: Vec<f32>,
    pub table: &'a mut TranspositionTable,
    pub history: History,
    pub budget: Budget<'a>,
}

impl<'a> Tree<'a> {
    pub fn new(
        position: &Position,
        table: &'a mut TranspositionTable,
        may_go_on: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        let rules = position.rules();
        let hit = |marks| rules.hit_probability(marks) as f32;
        let most_marks = rules.tricky().map_or(0, |_| rules.squares().len());
        Self {
            rules,
            hits: (0..=most_marks).map(hit).collect(),
            boards: vec![Board::new(position)],
            table,
            history: History::new(),
            budget: Budget::new(may_go_on),
        }
    }

    /// Copies the board at `ply` to the next ply, to be changed there.
    pub fn branch(&mut self, ply: usize) -> &mut Board {
        self.budget.count();
        if ply + 1 == self.boards.len() {
            self.boards.extend_from_within(ply..);
        } else {
            self.boards.copy_within(ply..=ply, ply + 1);
        }
        &mut self.boards[ply + 1]
    }

    /// Stores what was found at `ply`, unless the search was cut short, and returns its score.
    pub fn store(&mut self, ply: usize, found: NodeResult) -> i32 {
        let score = found.score;
        if !self.budget.is_spent {
            self.table.store(self.boards[ply].hash(), ply, found);
        }
        score
    }

    pub fn play(&mut self, ply: usize, square: Square) {
        self.branch(ply).play(square);
    }
}
