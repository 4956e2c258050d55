//! The learned numbers, and their layout. `./dev tune` writes them, from games
//! that the search plays against itself.
//!
//! An empty square's four shapes are its *pattern*. The pairs of shapes in both sides' patterns give
//! the square its *lanes*, which are summed over the board as marks come and go. A hidden layer of
//! *units* turns the sums into the mover's odds, and into *priorities* for the lanes. A move's rating
//! is its square's lanes weighed by the priorities, plus weights for its patterns and for its offsets
//! from the last two moves.

use std::ops::Range;

use super::geometry::OFFSETS;
use super::patterns::PAIRS;
use crate::game::Rules;

/// How many numbers an empty square has, for each side.
pub const LANES: usize = 16;
/// The mover's lanes, and then the rival's.
pub const INPUTS: usize = 2 * LANES;
/// How many units weigh the lanes' sums over the board.
pub const UNITS: usize = 32;
/// Lanes are whole numbers, in these parts of 1.
pub const LANE_SCALE: f32 = 256.0;
// A lane's sum over the largest board fits in 16 bits, unsigned.
const _: () = assert!((Rules::MAX_SIZE as u32).pow(2) * LANE_SCALE as u32 <= u16::MAX as u32);
/// Scales a lane's sum before the units see it.
pub const INPUT_SCALE: f32 = 0.25;
/// The weights that rate a move: own pairs, rival pairs, then two sets of offsets.
pub const RATINGS_PER_SET: usize = 2 * PAIRS + 2 * OFFSETS;

const fn after(before: Range<usize>, len: usize) -> Range<usize> {
    before.end..before.end + len
}

/// By pair of shapes: what it adds to its own side's lanes, and to the other side's.
pub const PAIR_LANES: Range<usize> = 0..PAIRS * INPUTS;
/// The [`layer`] from the sums to the units.
pub const HIDDEN: Range<usize> = after(PAIR_LANES, (1 + INPUTS) * UNITS);
/// What each unit adds to the mover's log-odds.
pub const VALUE: Range<usize> = after(HIDDEN, UNITS);
/// The [`layer`] from the units to the *priorities*: what each lane adds to a move's rating.
pub const PRIORITIES: Range<usize> = after(VALUE, (1 + UNITS) * INPUTS);
/// For free play, and then for answering a threatened fork.
pub const MOVE_RATINGS: Range<usize> = after(PRIORITIES, 2 * RATINGS_PER_SET);

/// The file holds whole numbers, in these parts of 1.
pub const FILE_SCALE: f32 = 2048.0;

/// Reads a file of weights. Lines that start with `#` are remarks.
pub fn parse(text: &str) -> Vec<f32> {
    let words = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let read = |word: &str| word.parse::<i32>().expect("a weight is a whole number") as f32;
    words.map(|word| read(word) / FILE_SCALE).collect()
}

/// What a pattern adds to its own side's lanes, and to the other side's.
#[inline]
pub fn pattern_lanes(weights: &[f32], pairs: &[usize; 6]) -> [f32; INPUTS] {
    let rows = weights[PAIR_LANES].as_chunks::<INPUTS>().0;
    let sum = |lane: usize| pairs.iter().map(|&pair| rows[pair][lane]).sum::<f32>();
    std::array::from_fn(|lane| (sum(lane) * LANE_SCALE).round() / LANE_SCALE)
}

/// How active each unit is.
#[inline(always)]
pub fn units(weights: &[f32], inputs: &[f32; INPUTS]) -> [f32; UNITS] {
    layer(&weights[HIDDEN], inputs).map(|unit| if unit > 0.0 { unit } else { 0.0 })
}

/// For the mover.
#[inline(always)]
pub fn log_odds(weights: &[f32], units: &[f32; UNITS]) -> f32 {
    dot(units, &weights[VALUE])
}

/// See [`PRIORITIES`].
#[inline(always)]
pub fn priorities(weights: &[f32], units: &[f32; UNITS]) -> [f32; INPUTS] {
    layer(&weights[PRIORITIES], units)
}

/// The loop keeps eight running sums, as one would make each addition wait for the last.
#[inline(always)]
pub fn dot(first: &[f32], second: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (first, second) in first.as_chunks::<8>().0.iter().zip(second.as_chunks::<8>().0) {
        sums = std::array::from_fn(|at| sums[at] + first[at] * second[at]);
    }
    sums.iter().sum()
}

/// A fully connected layer. Its weights are a row of biases, and then a row for each input.
#[inline(always)]
fn layer<const OUTPUTS: usize>(weights: &[f32], inputs: &[f32]) -> [f32; OUTPUTS] {
    let rows = weights.as_chunks::<OUTPUTS>().0;
    let mut outputs = rows[0];
    for (input, row) in inputs.iter().zip(&rows[1..]) {
        for (output, weight) in outputs.iter_mut().zip(row) {
            *output += input * weight;
        }
    }
    outputs
}
