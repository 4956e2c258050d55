//! The gradient of the loss in judging a position, and in guessing the search's move.

use std::array;

use tricky_tic_tac_toe::machine::tuning::*;

use crate::lessons::Lesson;

/// How much the guess at the move counts, beside the value.
const MOVE_WEIGHT: f32 = 0.15;

type Lanes = [f32; INPUTS];

#[derive(Default)]
pub struct Loss {
    /// Squared error.
    pub value: f32,
    /// Cross-entropy.
    pub ratings: f32,
}

/// The weights that belong to one pattern, or their gradient.
#[derive(Clone, Copy, Default)]
struct OfPattern {
    lanes: Lanes,
    /// In free play and against a threatened fork: for making it, and for denying it.
    ratings: [[f32; 2]; 2],
}

/// One batch's way through the network.
struct Pass<'a> {
    weights: &'a [f32],
    gradient: &'a mut [f32],
    /// Patterns are summed from their pairs once for the batch, and not once for each square.
    patterns: Vec<OfPattern>,
    pattern_slopes: Vec<OfPattern>,
    loss: Loss,
}

/// Adds the gradient for `lessons`, and returns their summed loss.
pub fn add_gradient(weights: &[f32], lessons: &[Lesson], gradient: &mut [f32]) -> Loss {
    let all_pairs = &Patterns::shared().pairs;
    let of_pattern = |pairs: &[usize; 6]| OfPattern {
        lanes: pattern_lanes(weights, pairs),
        ratings: RATED.map(|it| it.map(|start| pairs.iter().map(|at| weights[start + at]).sum())),
    };
    let mut pass = Pass {
        weights,
        gradient,
        patterns: all_pairs.iter().map(of_pattern).collect(),
        pattern_slopes: vec![OfPattern::default(); all_pairs.len()],
        loss: Loss::default(),
    };
    lessons.iter().for_each(|lesson| pass.learn(lesson));
    for (slopes, pairs) in pass.pattern_slopes.iter().zip(all_pairs) {
        for pair in pairs {
            add(&mut pass.gradient[pair * INPUTS..], 1.0, &slopes.lanes);
            for (start, slope) in RATED.as_flattened().iter().zip(slopes.ratings.as_flattened()) {
                pass.gradient[start + pair] += slope;
            }
        }
    }
    pass.loss
}

/// Where the weights by pair start, in the order of [`OfPattern::ratings`].
const RATED: [[usize; 2]; 2] = {
    let (free, threatened) = (MOVE_RATINGS.start, MOVE_RATINGS.start + RATINGS_PER_SET);
    [[free, free + PAIRS], [threatened, threatened + PAIRS]]
};

impl Pass<'_> {
    fn learn(&mut self, lesson: &Lesson) {
        let lanes = Vec::from_iter(lesson.spots.iter().map(|(spot, _)| self.lanes(spot)));
        let mut inputs = [0.0; INPUTS];
        for (&(_, count), lanes) in lesson.spots.iter().zip(&lanes) {
            add(&mut inputs, f32::from(count) * INPUT_SCALE, lanes);
        }
        let units = units(self.weights, &inputs);
        let priorities = priorities(self.weights, &units);

        // This is also twice the slope of the cross-entropy.
        let error = (log_odds(self.weights, &units) / 2.0).tanh() - lesson.value;
        self.loss.value += error * error;
        let by_rating = self.back_through_ratings(lesson, &lanes, &priorities);
        let mut by_priority = [0.0; INPUTS];
        by_rating
            .iter()
            .zip(&lanes)
            .for_each(|(&slope, lanes)| add(&mut by_priority, slope, lanes));

        let mut by_unit = self.back_through_layer(PRIORITIES.start, &units, &by_priority);
        add(&mut by_unit, error, &self.weights[VALUE]);
        add(&mut self.gradient[VALUE], error, &units);
        let by_unit: [f32; UNITS] =
            array::from_fn(|at| if units[at] > 0.0 { by_unit[at] } else { 0.0 });
        let by_input = self.back_through_layer(HIDDEN.start, &inputs, &by_unit);

        for (((spot, count), lanes), by_rating) in lesson.spots.iter().zip(&lanes).zip(by_rating) {
            let by_lane: Lanes = array::from_fn(|at| {
                let slope =
                    by_input[at] * f32::from(*count) * INPUT_SCALE + priorities[at] * by_rating;
                if (lanes[at] > 0.0) & (lanes[at] < 1.0) { slope } else { 0.0 }
            });
            let [own, rival] = spot.patterns.map(usize::from);
            add(&mut self.pattern_slopes[own].lanes, 1.0, &by_lane);
            add(&mut self.pattern_slopes[rival].lanes, 1.0, &swapped(&by_lane));
        }
    }

    fn lanes(&self, spot: &Spot) -> Lanes {
        let [own, rival] = spot.patterns.map(|pattern| &self.patterns[usize::from(pattern)].lanes);
        let rival = swapped(rival);
        array::from_fn(|at| (own[at] + rival[at]).clamp(0.0, 1.0))
    }

    /// Adds the gradient of the ratings' own weights, and returns the slope for each spot's rating.
    fn back_through_ratings(
        &mut self,
        lesson: &Lesson,
        lanes: &[Lanes],
        priorities: &Lanes,
    ) -> Vec<f32> {
        let Some(best) = lesson.best else { return vec![0.0; lanes.len()] };
        let set = usize::from(lesson.is_fork_threatened);
        let offset = |spot: &Spot, role: usize| {
            RATED[set][0] + 2 * PAIRS + role * OFFSETS + usize::from(spot.offsets[role])
        };
        let odds = |(&(spot, count), lanes): (&(Spot, u8), &Lanes)| {
            let fixed = |role: usize| {
                self.patterns[usize::from(spot.patterns[role])].ratings[set][role]
                    + self.weights[offset(&spot, role)]
            };
            let odds = || f32::from(count) * (fixed(0) + fixed(1) + dot(lanes, priorities)).exp();
            if spot.is_candidate { odds() } else { 0.0 }
        };
        let odds = Vec::from_iter(lesson.spots.iter().zip(lanes).map(odds));
        let total: f32 = odds.iter().sum();
        let slope = |(&(spot, count), odds): (&(Spot, u8), f32)| {
            if spot == best {
                self.loss.ratings -= (odds / total / f32::from(count)).ln();
            }
            let slope = MOVE_WEIGHT * (odds / total - f32::from(spot == best));
            for role in 0..2 {
                self.pattern_slopes[usize::from(spot.patterns[role])].ratings[set][role] += slope;
                self.gradient[offset(&spot, role)] += slope;
            }
            slope
        };
        lesson.spots.iter().zip(odds).map(slope).collect()
    }

    /// Adds the gradient of the layer whose weights begin at `start`, and returns the slope
    /// for each of its inputs.
    fn back_through_layer<const N: usize, const M: usize>(
        &mut self,
        start: usize,
        inputs: &[f32; N],
        by_output: &[f32; M],
    ) -> [f32; N] {
        add(&mut self.gradient[start..], 1.0, by_output);
        array::from_fn(|input| {
            let row = start + (1 + input) * M;
            add(&mut self.gradient[row..row + M], inputs[input], by_output);
            dot(&self.weights[row..row + M], by_output)
        })
    }
}

/// The same lanes, as the other side sees them.
fn swapped(lanes: &Lanes) -> Lanes {
    array::from_fn(|at| lanes[(at + LANES) % INPUTS])
}

fn add(sums: &mut [f32], times: f32, numbers: &[f32]) {
    sums.iter_mut().zip(numbers).for_each(|(sum, number)| *sum += times * number);
}
