//! Fits the network to lessons, by Adam on the squared error of their values.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use tricky_tic_tac_toe::machine::tuning::SCORE_SCALE;
use tricky_tic_tac_toe::machine::ultimate::board::Board;
use tricky_tic_tac_toe::machine::ultimate::features::{self, HEADS, ROWS};
use tricky_tic_tac_toe::machine::ultimate::network::{
    BIASES, HEAD_BIASES, HEAD_SCALE, HEAD_WEIGHTS, Network, UNIT_SCALE, UNITS, WEIGHTS,
};

use super::self_play::Lesson;

const BATCH: usize = 2048;
const RATE: f32 = 0.0015;
/// The share of a head's lesson that the other heads learn too, as some see few games.
const SHARING: f32 = 0.05;

pub struct Learner {
    weights: Vec<f32>,
    /// Adam's running means of each gradient, and of its square.
    moments: Vec<[f32; 2]>,
}

/// One lesson's way through the network.
struct Pass {
    /// The rows summed for the mover, and for the waiter.
    rows: [Vec<usize>; 2],
    sums: [[f32; UNITS]; 2],
    value: f32,
}

/// What the file multiplies a weight by.
fn scale(index: usize) -> f32 {
    match index {
        ..HEAD_WEIGHTS => UNIT_SCALE.into(),
        HEAD_WEIGHTS..HEAD_BIASES => HEAD_SCALE.into(),
        _ => SCORE_SCALE,
    }
}

impl Learner {
    /// A file of zeros starts from small random weights.
    pub fn new(network: &Network, rng: &mut impl Rng) -> Self {
        let is_blank = network.weights().iter().all(|&weight| weight == 0);
        let noise =
            Vec::from_iter((0..HEAD_WEIGHTS + 2 * UNITS).map(|_| rng.random_range(-0.06..0.06)));
        let weight = |index: usize| match index {
            _ if !is_blank => f32::from(network.weights()[index]) / scale(index),
            BIASES..HEAD_WEIGHTS => 0.3,
            ..BIASES => noise[index],
            _ => noise[HEAD_WEIGHTS + (index - HEAD_WEIGHTS) % (2 * UNITS)],
        };
        Self { weights: (0..WEIGHTS).map(weight).collect(), moments: vec![[0.0, 1e-3]; WEIGHTS] }
    }

    pub fn network(&self) -> Network {
        let whole = |(index, weight): (usize, &f32)| (weight * scale(index)).round() as i16;
        Network::new(self.weights.iter().enumerate().map(whole).collect())
    }

    /// The mean squared error over a sample of the lessons.
    pub fn error(&self, lessons: &[Lesson]) -> f32 {
        let error = |it: &Lesson| (self.forward(&it.board, it.head).value - it.value).powi(2);
        lessons.iter().step_by(16).map(error).sum::<f32>() / lessons.len().div_ceil(16) as f32
    }

    /// Learns from `count` random lessons, each in a random one of its eight orientations.
    pub fn fit(&mut self, lessons: &[Lesson], count: usize, rng: &mut impl Rng) {
        let (orientations, batches) = (orientations(), count / BATCH);
        for batch in 0..batches {
            let mut gradient = vec![0.0; WEIGHTS];
            for lesson in
                lessons.choose_iter(&mut *rng).into_iter().flatten().take(BATCH).collect::<Vec<_>>()
            {
                let board = lesson.board.mapped(&orientations[rng.random_range(0..8)]);
                self.backward(&self.forward(&board, lesson.head), lesson, &mut gradient);
            }
            self.step(gradient, RATE * (1.0 - batch as f32 / batches as f32));
        }
    }

    fn forward(&self, board: &Board, head: usize) -> Pass {
        let mut rows = [Vec::with_capacity(128), Vec::with_capacity(128)];
        rows[0].extend([ROWS, features::target_row(board)]);
        rows[1].push(ROWS);
        for small in 0..9 {
            for by_side in features::rows(small, features::of_small_board(board, small)) {
                rows[0].push(by_side[board.side()]);
                rows[1].push(by_side[1 - board.side()]);
            }
        }
        let table = self.weights.as_chunks::<UNITS>().0;
        let (mut sums, mut terms) = ([[0.0; UNITS]; 2], [0.0; UNITS]);
        for half in 0..2 {
            rows[half].iter().for_each(|&row| add(&mut sums[half], &table[row]));
            let weights = &table[ROWS + 1 + 2 * head + half];
            add(
                &mut terms,
                &std::array::from_fn(|unit| {
                    sums[half][unit].clamp(0.0, 1.0).powi(2) * weights[unit]
                }),
            );
        }
        let log_odds = self.weights[HEAD_BIASES + head] + terms.iter().sum::<f32>();
        Pass { rows, sums, value: (log_odds / 2.0).tanh() }
    }

    fn backward(&self, pass: &Pass, lesson: &Lesson, gradient: &mut [f32]) {
        // The floor keeps the network learning where it is sure and wrong.
        let slope = (pass.value - lesson.value) * (1.15 - pass.value * pass.value);
        gradient[HEAD_BIASES + lesson.head] += slope;
        let (table, gradient) = (self.weights.as_chunks::<UNITS>().0, gradient.as_chunks_mut().0);
        for half in 0..2 {
            let head = ROWS + 1 + 2 * lesson.head + half;
            let clipped = pass.sums[half].map(|sum| sum.clamp(0.0, 1.0));
            add(&mut gradient[head], &clipped.map(|unit| slope * unit * unit));
            let of_sum = |unit: usize| {
                if clipped[unit] < 1.0 {
                    2.0 * slope * clipped[unit] * table[head][unit]
                } else {
                    0.0
                }
            };
            let of_sums = std::array::from_fn(of_sum);
            pass.rows[half].iter().for_each(|&row| add(&mut gradient[row], &of_sums));
        }
    }

    fn step(&mut self, mut gradient: Vec<f32>, rate: f32) {
        for unit in 0..2 * UNITS {
            let across = (0..HEADS).map(|head| HEAD_WEIGHTS + head * 2 * UNITS + unit);
            let shared =
                SHARING * across.clone().map(|index| gradient[index]).sum::<f32>() / HEADS as f32;
            across.for_each(|index| gradient[index] += shared);
        }
        for ((weight, [mean, square]), slope) in
            self.weights.iter_mut().zip(&mut self.moments).zip(gradient)
        {
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            // The limit keeps every product within 16 bits.
            *weight = (*weight - rate * *mean / (square.sqrt() + 1e-6)).clamp(-1.0, 1.0);
        }
    }
}

fn add(sums: &mut [f32; UNITS], row: &[f32; UNITS]) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += term);
}

/// Where each place goes under each of the board's symmetries.
fn orientations() -> [[u8; 9]; 8] {
    std::array::from_fn(|flips| {
        std::array::from_fn(|place| {
            let flipped = |at: usize, bit: usize| if flips & bit == 0 { at } else { 2 - at };
            let (row, column) = (flipped(place / 3, 1), flipped(place % 3, 2));
            (if flips & 4 == 0 { 3 * row + column } else { 3 * column + row }) as u8
        })
    })
}
