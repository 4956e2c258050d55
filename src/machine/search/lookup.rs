//! Every table that the search reads, for one length of line.

use std::sync::OnceLock;

use super::geometry::{Geometry, OFFSETS};
use super::patterns::{PAIRS, Pattern, Patterns};
use super::shapes::Shapes;
use super::weights::{self, INPUT_SCALE, LANES, MOVE_RATINGS, RATINGS};
use crate::game::Rules;

/// Scores and ratings are log-odds, in these parts of 1.
pub const SCORE_SCALE: f32 = 200.0;
/// A lane's 1. The sum over 225 squares still fits in 16 bits.
const LANE_SCALE: f32 = 288.0;

/// They fill one vector register, so one addition sums them all.
pub type Lanes = [u16; LANES];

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
    /// By pattern.
    pub lanes: Box<[Lanes; 1 << 12]>,
    /// For free play, and for answering a threatened fork.
    pub ratings: [Ratings; 2],
    pub weights: Vec<f32>,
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
            let whole = |raw: f32| (raw.clamp(0.0, 1.0) * LANE_SCALE).round() as u16;
            *lanes = weights::raw_lanes(&weights, pairs).map(whole);
        }
        Self {
            geometry: Geometry::new(),
            shapes: Shapes::new(line),
            patterns: &patterns.of,
            lanes,
            ratings: [0, RATINGS].map(|start| Ratings::new(&weights[MOVE_RATINGS][start..])),
            weights,
        }
    }

    /// The mover's score, from each side's lanes summed over the empty squares.
    #[cfg_attr(all(target_family = "wasm", feature = "worker"), target_feature(enable = "simd128"))]
    pub fn evaluate(&self, mover: &Lanes, rival: &Lanes) -> i32 {
        let mut inputs = [0.0; 2 * LANES];
        for lane in 0..LANES {
            inputs[lane] = f32::from(mover[lane]) * (INPUT_SCALE / LANE_SCALE);
            inputs[LANES + lane] = f32::from(rival[lane]) * (INPUT_SCALE / LANE_SCALE);
        }
        (weights::forward(&self.weights, &inputs).1 * SCORE_SCALE) as i32
    }
}

impl Ratings {
    fn new(weights: &[f32]) -> Self {
        let whole = |weight: f32| (weight * SCORE_SCALE) as i16;
        let mut patterns = super::filled([0; 2]);
        for (rating, pairs) in patterns.iter_mut().zip(&Patterns::shared().pairs) {
            *rating = [0, PAIRS].map(|start| whole(pairs.iter().map(|p| weights[start + p]).sum()));
        }
        let offsets = |start| std::array::from_fn(|at| whole(weights[2 * PAIRS + start + at]));
        Self { patterns, offsets: [0, OFFSETS].map(offsets) }
    }
}
