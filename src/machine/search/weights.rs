//! The learned numbers, and their layout. `./dev tune` writes them, from games
//! that the search plays against itself. docs/search.md describes the model.

use std::ops::Range;

use super::geometry::OFFSETS;
use super::patterns::PAIRS;

/// How many quantities are summed over the board, for each side.
pub const LANES: usize = 8;
/// How many units weigh the two sides' sums.
pub const UNITS: usize = 16;
/// Scales a lane's sum before the units see it.
pub const INPUT_SCALE: f32 = 0.25;
/// The weights that rate a move: own pairs, rival pairs, then two sets of offsets.
pub const RATINGS: usize = 2 * PAIRS + 2 * OFFSETS;

const fn after(before: Range<usize>, len: usize) -> Range<usize> {
    before.end..before.end + len
}

/// By pair of shapes, then lane.
pub const PAIR_LANES: Range<usize> = 0..PAIRS * LANES;
/// By input, the mover's lanes first, then unit.
pub const UNIT_INPUTS: Range<usize> = after(PAIR_LANES, 2 * LANES * UNITS);
/// By unit.
pub const UNIT_BIASES: Range<usize> = after(UNIT_INPUTS, UNITS);
/// By unit.
pub const UNIT_OUTPUTS: Range<usize> = after(UNIT_BIASES, UNITS);
/// For free play, and then for answering a threatened fork.
pub const MOVE_RATINGS: Range<usize> = after(UNIT_OUTPUTS, 2 * RATINGS);

/// The file holds whole numbers, in these parts of 1.
pub const FILE_SCALE: f32 = 4096.0;

/// Reads a file of weights. Lines that start with `#` are remarks.
pub fn parse(text: &str) -> Vec<f32> {
    let words = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let read = |word: &str| word.parse::<i32>().expect("a weight is a whole number") as f32;
    words.map(|word| read(word) / FILE_SCALE).collect()
}

/// A pattern's lanes, before they are held to between 0 and 1.
pub fn raw_lanes(weights: &[f32], pairs: &[usize; 6]) -> [f32; LANES] {
    std::array::from_fn(|lane| pairs.iter().map(|pair| weights[pair * LANES + lane]).sum())
}

/// The units' activity, and the log-odds for the mover that they add up to.
#[inline(always)]
pub fn forward(weights: &[f32], inputs: &[f32; 2 * LANES]) -> ([f32; UNITS], f32) {
    let mut units: [f32; UNITS] = std::array::from_fn(|unit| weights[UNIT_BIASES][unit]);
    for (input, row) in inputs.iter().zip(weights[UNIT_INPUTS].as_chunks::<UNITS>().0) {
        for (unit, weight) in units.iter_mut().zip(row) {
            *unit += input * weight;
        }
    }
    units = units.map(|unit| if unit > 0.0 { unit } else { 0.0 });
    (units, units.iter().zip(&weights[UNIT_OUTPUTS]).map(|(unit, weight)| unit * weight).sum())
}
