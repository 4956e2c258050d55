//! The gradient of the loss in judging positions.

use tricky_tic_tac_toe::machine::tuning::*;

use crate::lessons::Lesson;

/// Adds the gradient for `lessons`, and returns their summed squared error.
pub fn learn(weights: &[f32], lessons: &[Lesson], gradient: &mut [f32]) -> f32 {
    let pairs = &Patterns::shared().pairs;
    let raw: Vec<_> = pairs.iter().map(|pairs| raw_lanes(weights, pairs)).collect();
    let lanes: Vec<_> =
        raw.iter().map(|raw| raw.map(|lane| lane.clamp(0.0, 1.0) * INPUT_SCALE)).collect();
    let mut by_pattern = vec![[0.0; LANES]; pairs.len()];
    let mut loss = 0.0;
    for lesson in lessons {
        let mut inputs = [0.0; 2 * LANES];
        for spot in &lesson.features.spots {
            for (sums, pattern) in inputs.as_chunks_mut::<LANES>().0.iter_mut().zip(spot.patterns) {
                add(sums, &lanes[usize::from(pattern)]);
            }
        }
        let (units, log_odds) = forward(weights, &inputs);
        // This is also the slope of the cross-entropy.
        let error = (log_odds / 2.0).tanh() - lesson.value;
        loss += error * error;
        let by_input = back_through_units(weights, &inputs, &units, error, gradient);
        for spot in &lesson.features.spots {
            for (slopes, pattern) in by_input.as_chunks::<LANES>().0.iter().zip(spot.patterns) {
                add(&mut by_pattern[usize::from(pattern)], slopes);
            }
        }
    }
    for ((slopes, raw), pairs) in by_pattern.iter().zip(&raw).zip(pairs) {
        for lane in (0..LANES).filter(|&lane| (0.0..1.0).contains(&raw[lane])) {
            pairs
                .iter()
                .for_each(|pair| gradient[pair * LANES + lane] += slopes[lane] * INPUT_SCALE);
        }
    }
    loss
}

/// Adds the units' own gradient, and returns the slope for each of their inputs.
fn back_through_units(
    weights: &[f32],
    inputs: &[f32; 2 * LANES],
    units: &[f32; UNITS],
    error: f32,
    gradient: &mut [f32],
) -> [f32; 2 * LANES] {
    let slopes: [f32; UNITS] = std::array::from_fn(|unit| {
        if units[unit] > 0.0 { error * weights[UNIT_OUTPUTS][unit] } else { 0.0 }
    });
    add(&mut gradient[UNIT_OUTPUTS], &units.map(|unit| unit * error));
    add(&mut gradient[UNIT_BIASES], &slopes);
    std::array::from_fn(|input| {
        let row = UNIT_INPUTS.start + input * UNITS;
        add(&mut gradient[row..], &slopes.map(|slope| slope * inputs[input]));
        slopes.iter().zip(&weights[row..]).map(|(slope, weight)| slope * weight).sum()
    })
}

fn add(sums: &mut [f32], numbers: &[f32]) {
    sums.iter_mut().zip(numbers).for_each(|(sum, number)| *sum += number);
}
