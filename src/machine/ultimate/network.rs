//! The learned evaluation, an NNUE. Each side's accumulator sums the rows of its features,
//! and a move changes only a few of them. The activation is a squared clipped ReLU.

use std::ops::{AddAssign, SubAssign};
use std::sync::{Arc, LazyLock};

use wide::{i16x16, i32x8};

use super::board::{Board, Move};
use super::features::{self, HEADS, ROWS};
use crate::machine::search::SCORE_SCALE;

pub const UNITS: usize = 128;
/// A sum's 1, and an output weight's. Their largest product fits in 16 bits.
pub const UNIT_SCALE: i16 = 255;
pub const HEAD_SCALE: i16 = 128;

/// The file's layout, in 16-bit numbers: the rows, the sums' starting values, the
/// heads (the mover's half and then the rival's), and the heads' biases in score units.
pub const BIASES: usize = ROWS * UNITS;
pub const HEAD_WEIGHTS: usize = BIASES + UNITS;
pub const HEAD_BIASES: usize = HEAD_WEIGHTS + HEADS * 2 * UNITS;
pub const WEIGHTS: usize = HEAD_BIASES + HEADS;

/// So many units are worked on at once, by SIMD.
const WIDTH: usize = 16;

type Row = [i16x16; UNITS / WIDTH];

pub struct Network {
    weights: Vec<i16>,
    /// The same numbers, up to the heads' biases.
    rows: Vec<Row>,
}

/// A board, with the network's accumulators for it.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    features: [u64; 9],
    accumulators: [Row; 2],
}

impl Network {
    pub fn released() -> Arc<Self> {
        static RELEASED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::from_bytes(include_bytes!("weights.bin"))));
        RELEASED.clone()
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self::new(bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect())
    }

    pub fn new(weights: Vec<i16>) -> Self {
        let vectors =
            Vec::from_iter(weights.as_chunks::<WIDTH>().0.iter().copied().map(i16x16::from_array));
        Self { rows: vectors.as_chunks().0.to_vec(), weights }
    }

    pub fn weights(&self) -> &[i16] {
        &self.weights
    }

    pub fn node(&self, board: Board) -> Node {
        let mut node =
            Node { board, features: [0; 9], accumulators: [*self.row(BIASES / UNITS); 2] };
        (0..9).for_each(|small| self.refresh(&mut node, small));
        node
    }

    pub fn play(&self, node: &mut Node, chosen: Move) {
        let won = node.board.won;
        node.board.play(chosen);
        // A won board changes which others would decide the game.
        let changed = if node.board.won == won { chosen.board..chosen.board + 1 } else { 0..9 };
        changed.for_each(|small| self.refresh(node, small));
    }

    pub fn clear(&self, node: &mut Node, struck: Move) {
        node.board.clear(struck);
        self.refresh(node, struck.board);
    }

    /// The mover's log-odds, in parts of `SCORE_SCALE`.
    pub fn evaluate(&self, Node { board, accumulators, .. }: &Node, first_head: usize) -> i32 {
        let head = first_head + features::phase(board);
        let [own_weights, rival_weights] =
            [0, 1].map(|half| self.row(HEAD_WEIGHTS / UNITS + 2 * head + half));
        let (own, rival) = (&accumulators[board.side()], &accumulators[1 - board.side()]);
        let target = self.row(features::target_row(board));
        let weighed = |sums: i16x16, weights: i16x16| {
            let clipped = sums.max(i16x16::ZERO).min(i16x16::splat(UNIT_SCALE));
            (clipped * weights).dot(clipped)
        };
        let mut total = i32x8::ZERO;
        for at in 0..UNITS / WIDTH {
            total += weighed(own[at] + target[at], own_weights[at]);
            total += weighed(rival[at], rival_weights[at]);
        }
        const ONE: f32 = UNIT_SCALE as f32 * UNIT_SCALE as f32 * HEAD_SCALE as f32;
        total.reduce_add() / (ONE / SCORE_SCALE) as i32
            + i32::from(self.weights[HEAD_BIASES + head])
    }

    fn refresh(&self, node: &mut Node, small: u8) {
        let now = features::of_small_board(&node.board, small);
        let before = std::mem::replace(&mut node.features[usize::from(small)], now);
        self.apply(node, features::rows(small, now & !before), AddAssign::add_assign);
        self.apply(node, features::rows(small, before & !now), SubAssign::sub_assign);
    }

    fn apply(
        &self,
        node: &mut Node,
        rows: impl Iterator<Item = [usize; 2]>,
        change: impl Fn(&mut i16x16, i16x16),
    ) {
        for by_side in rows {
            for (sums, row) in node.accumulators.iter_mut().zip(by_side) {
                sums.iter_mut().zip(self.row(row)).for_each(|(sum, &it)| change(sum, it));
            }
        }
    }

    fn row(&self, index: usize) -> &Row {
        &self.rows[index]
    }
}
