//! What one search carries down the game tree.

use arrayvec::ArrayVec;

use super::board::{Board, Move};
use super::features;
use super::network::{Network, Node};
use crate::game::{Position, Square};
use crate::machine::search::score;
use crate::machine::search::{Budget, NodeResult, TranspositionTable};

/// Room for a line that fills the board, or a shorter one with strikes on the way.
const MAX_PLY: usize = 128;

pub struct Tree<'a> {
    /// The position at each ply of the line being searched.
    pub nodes: Vec<Node>,
    pub table: &'a mut TranspositionTable,
    pub budget: Budget<'a>,
    /// In tricky play, by the number of marks in a small board, the chance that a given one is cleared.
    pub hits: Option<[f32; 10]>,
    network: &'a Network,
    first_head: usize,
    counts_boards: bool,
}

/// Moves with their static scores, which come out best first.
pub struct MovePicker(ArrayVec<(i32, Move), 81>);

impl<'a> Tree<'a> {
    pub fn new(
        position: &Position,
        network: &'a Network,
        table: &'a mut TranspositionTable,
        may_go_on: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        let rules = position.rules();
        Self {
            nodes: vec![network.node(Board::new(position)); MAX_PLY + 3],
            table,
            budget: Budget::new(may_go_on),
            hits: rules
                .tricky()
                .map(|_| std::array::from_fn(|marks| rules.hit_probability(marks) as f32)),
            network,
            first_head: features::first_head(rules),
            counts_boards: features::counts_boards(rules),
        }
    }

    /// Puts the position after `chosen` at the next ply.
    pub fn play(&mut self, ply: usize, chosen: Move) {
        self.network.play(self.branch(ply), chosen);
    }

    pub fn clear(&mut self, ply: usize, struck: Move) {
        self.network.clear(self.branch(ply), struck);
    }

    /// The mover's score, if the game is over or the mover can end it.
    pub fn decided(&self, ply: usize) -> Option<i32> {
        let board = &self.nodes[ply].board;
        let ended = board.result(self.counts_boards).map(|result| result * score::win_at(ply, 0));
        ended.or_else(|| board.can_win().then(|| score::win_at(ply, 1)))
    }

    pub fn evaluate(&self, ply: usize) -> i32 {
        score::estimate(self.network.evaluate(&self.nodes[ply], self.first_head))
    }

    /// A move's score for the side that plays it, with no search and no strike.
    pub fn static_score(&mut self, ply: usize, chosen: Move) -> i32 {
        self.play(ply, chosen);
        -self.decided(ply + 1).unwrap_or_else(|| self.evaluate(ply + 1))
    }

    pub fn rate(&mut self, ply: usize, except: Option<Move>) -> MovePicker {
        let mut rated = MovePicker(ArrayVec::new());
        let moves = self.nodes[ply].board.moves().filter(|&it| Some(it) != except);
        moves.for_each(|candidate| rated.0.push((self.static_score(ply, candidate), candidate)));
        rated
    }

    /// The best move that an earlier search found here.
    pub fn hash_move(&self, ply: usize, best: Option<Square>) -> Option<Move> {
        best.map(Move::of).filter(|&best| self.nodes[ply].board.moves().any(|legal| legal == best))
    }

    /// Stores what was found at `ply`, unless the search was cut short, and returns its score.
    pub fn store(&mut self, key: u64, ply: usize, found: NodeResult) -> i32 {
        let score = found.score;
        if !self.budget.is_spent {
            self.table.store(key, ply, found);
        }
        score
    }

    fn branch(&mut self, ply: usize) -> &mut Node {
        self.budget.count();
        self.nodes.copy_within(ply..=ply, ply + 1);
        &mut self.nodes[ply + 1]
    }
}

impl Iterator for MovePicker {
    type Item = (i32, Move);

    fn next(&mut self) -> Option<Self::Item> {
        let best = (0..self.0.len()).max_by_key(|&index| self.0[index].0)?;
        Some(self.0.swap_remove(best))
    }
}
