//! Every table that the search reads, for one length of line.

use std::sync::OnceLock;

use wide::{f32x16, i16x16};

use super::geometry::{Geometry, OFFSETS};
use super::patterns::{PAIRS, Pattern, Patterns};
use super::score;
use super::shapes::Shapes;
use super::weights::{
    self, INPUT_SCALE, INPUTS, LANE_SCALE, LANES, MOVE_RATINGS, RATINGS_PER_SET, UNITS,
};
use crate::game::Rules;

/// Scores and ratings are log-odds, in these parts of 1.
pub const SCORE_SCALE: f32 = 200.0;

/// One side's lanes, and then the other's. Their sums and their priorities have this form too.
pub type Lanes = [i16x16; 2];

/// How promising a move looks.
pub struct Ratings {
    /// By pattern: for making it, and for denying it to the rival.
    pub patterns: Box<[[i16; 2]; 1 << 12]>,
    /// By offset: from the rival's last move, and from one's own.
    pub offsets: [[i16; OFFSETS]; 2],
}

pub struct LookupTables {
    pub geometry: Geometry,
    pub shapes: Shapes,
    pub patterns: &'static [Pattern; 1 << 16],
    /// By pattern: what it adds to its own side's lanes, and to the other side's.
    lanes: Box<[Lanes; 1 << 12]>,
    /// For free play, and for answering a threatened fork.
    pub ratings: [Ratings; 2],
    weights: Vec<f32>,
}

impl LookupTables {
    pub fn of(rules: Rules) -> &'static Self {
        const LENGTHS: usize = Rules::MAX_LINE as usize + 1;
        static KEPT: [OnceLock<Box<LookupTables>>; LENGTHS] = [const { OnceLock::new() }; LENGTHS];
        KEPT[usize::from(rules.line())].get_or_init(|| Box::new(Self::new(rules.line())))
    }

    fn new(line: u8) -> Self {
        let file = match line {
            Rules::MAX_LINE => include_str!("weights/long.txt"),
            _ => include_str!("weights/short.txt"),
        };
        let (weights, patterns) = (weights::parse(file), Patterns::shared());
        let mut lanes = super::filled(Lanes::default());
        for (lanes, pairs) in lanes.iter_mut().zip(&patterns.pairs) {
            *lanes = whole(weights::pattern_lanes(&weights, pairs), LANE_SCALE);
        }
        Self {
            geometry: Geometry::new(),
            shapes: Shapes::new(line),
            patterns: &patterns.of,
            lanes,
            ratings: [0, RATINGS_PER_SET]
                .map(|start| Ratings::new(&weights[MOVE_RATINGS][start..])),
            weights,
        }
    }

    /// The lanes of a square on which the two sides have these patterns, in the same order.
    #[inline(always)]
    pub fn lanes(&self, patterns: [Pattern; 2]) -> Lanes {
        let [first, second] = patterns.map(|pattern| &self.lanes[pattern.index()]);
        let clip = |sums: i16x16| sums.max(i16x16::ZERO).min(i16x16::splat(LANE_SCALE as i16));
        [clip(first[0] + second[1]), clip(second[0] + first[1])]
    }

    /// The mover's score, from the lanes summed over the empty squares, the mover's first.
    pub fn evaluate(&self, sums: &Lanes) -> i32 {
        score::estimate((weights::log_odds(&self.weights, &self.units(sums)) * SCORE_SCALE) as i32)
    }

    /// What a full lane adds to a move's rating, in a position with these sums.
    pub fn priorities(&self, sums: &Lanes) -> Lanes {
        whole(weights::priorities(&self.weights, &self.units(sums)), SCORE_SCALE)
    }

    #[inline(always)]
    fn units(&self, sums: &Lanes) -> [f32; UNITS] {
        let input = |at: usize| f32::from(sums[at / LANES].as_array()[at % LANES].cast_unsigned());
        let inputs = std::array::from_fn(|at| input(at) * (INPUT_SCALE / LANE_SCALE));
        weights::units(&self.weights, &inputs)
    }
}

/// The numbers, in whole parts of `scale`.
#[inline(always)]
fn whole(numbers: [f32; INPUTS], scale: f32) -> Lanes {
    std::array::from_fn(|side| {
        let scaled = f32x16::from_array(numbers.as_chunks().0[side]) * scale;
        i16x16::from_array(scaled.fast_round_int().to_array().map(|it| it as i16))
    })
}

impl Ratings {
    fn new(weights: &[f32]) -> Self {
        let score = |weight: f32| (weight * SCORE_SCALE) as i16;
        let mut patterns = super::filled([0; 2]);
        for (rating, pairs) in patterns.iter_mut().zip(&Patterns::shared().pairs) {
            *rating = [0, PAIRS].map(|start| score(pairs.iter().map(|p| weights[start + p]).sum()));
        }
        let offsets = |start| std::array::from_fn(|at| score(weights[2 * PAIRS + start + at]));
        Self { patterns, offsets: [0, OFFSETS].map(offsets) }
    }
}
