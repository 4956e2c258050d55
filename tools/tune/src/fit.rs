//! Gradient descent, with Adam's step sizes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use tricky_tic_tac_toe::machine::tuning::*;

use crate::gradient::{Loss, add_gradient};
use crate::lessons::Lesson;

const BATCH: usize = 512;
/// How many times each lesson is seen.
const EPOCHS: usize = 12;
const RATE: f32 = 0.004;

/// Fits new weights, and prints how well they do on games that were held back.
pub fn fit(mut lessons: Vec<Lesson>) -> Vec<f32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let held_back = lessons.len() / 20;
    let (tests, lessons) = lessons.split_at_mut(held_back);
    lessons.shuffle(&mut rng);
    let mut weights = vec![0.0; MOVE_RATINGS.end];
    weights[PAIR_LANES].fill_with(|| rng.random_range(-0.01..0.015));
    weights[HIDDEN.start..VALUE.end].fill_with(|| rng.random_range(-0.2..0.2));
    descend(&mut weights, lessons);

    let Loss { value, ratings } = add_gradient(&weights, tests, &mut weights.clone());
    let [value, ratings] = [value, ratings].map(|loss| loss / held_back as f32);
    println!(
        "From {} positions: a loss for each of {value:.4} in values, {ratings:.4} in ratings",
        lessons.len()
    );
    weights
}

fn descend(weights: &mut [f32], lessons: &[Lesson]) {
    let steps = EPOCHS * lessons.len() / BATCH;
    let mut moments = vec![(0.0, 0.0); weights.len()];
    for (step, batch) in (0..steps).zip(lessons.chunks(BATCH).cycle()) {
        let mut gradient = vec![0.0; weights.len()];
        add_gradient(weights, batch, &mut gradient);
        // The rate warms up briefly, then falls to nothing.
        let rate = RATE * (step as f32 / 500.0).min(1.0 - step as f32 / steps as f32);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(&mut moments)
        {
            *mean += 0.1 * (slope - *mean);
            *square += 0.002 * (slope * slope - *square);
            *weight -= rate * *mean / (square.sqrt() + 0.01);
        }
    }
}
