//! The learned evaluation, an NNUE. Each side's accumulator sums the rows of its features,
//! and a move changes only a few of them. The activation is a squared clipped ReLU.

use std::sync::{Arc, LazyLock};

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

type Row = [i16; UNITS];

pub struct Network {
    pub weights: Vec<i16>,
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
        Self { weights: bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect() }
    }

    pub fn node(&self, board: Board) -> Node {
        let mut node = Node { board, features: [0; 9], accumulators: [*self.row(ROWS); 2] };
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
    #[cfg_attr(all(target_family = "wasm", feature = "worker"), target_feature(enable = "simd128"))]
    pub fn evaluate(&self, Node { board, accumulators, .. }: &Node, first_head: usize) -> i32 {
        let head = first_head + features::phase(board);
        let [own_weights, rival_weights] = [0, 1].map(|half| self.row(ROWS + 1 + 2 * head + half));
        let (own, rival) = (&accumulators[board.side()], &accumulators[1 - board.side()]);
        let target = self.row(features::target_row(board));
        let weighed = |sum: i16, weight: i16| {
            let clipped = sum.clamp(0, UNIT_SCALE);
            i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped)
        };
        let mut total = 0i32;
        for unit in 0..UNITS {
            total = total
                .wrapping_add(weighed(own[unit].wrapping_add(target[unit]), own_weights[unit]));
        }
        for unit in 0..UNITS {
            total = total.wrapping_add(weighed(rival[unit], rival_weights[unit]));
        }
        const ONE: f32 = UNIT_SCALE as f32 * UNIT_SCALE as f32 * HEAD_SCALE as f32;
        total / (ONE / SCORE_SCALE) as i32 + i32::from(self.weights[HEAD_BIASES + head])
    }

    #[cfg_attr(all(target_family = "wasm", feature = "worker"), target_feature(enable = "simd128"))]
    fn refresh(&self, node: &mut Node, small: u8) {
        let now = features::of_small_board(&node.board, small);
        let before = std::mem::replace(&mut node.features[usize::from(small)], now);
        for rows in features::rows(small, now & !before) {
            for (sums, row) in node.accumulators.iter_mut().zip(rows) {
                sums.iter_mut()
                    .zip(self.row(row))
                    .for_each(|(sum, &it)| *sum = sum.wrapping_add(it));
            }
        }
        for rows in features::rows(small, before & !now) {
            for (sums, row) in node.accumulators.iter_mut().zip(rows) {
                sums.iter_mut()
                    .zip(self.row(row))
                    .for_each(|(sum, &it)| *sum = sum.wrapping_sub(it));
            }
        }
    }

    fn row(&self, index: usize) -> &Row {
        &self.weights.as_chunks().0[index]
    }
}
