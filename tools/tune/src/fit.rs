//! Gradient descent, with Adam's step sizes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use tricky_tic_tac_toe::machine::tuning::*;

use crate::lessons::Lesson;
use crate::{ratings, values};

const BATCH: usize = 512;

type Learn = fn(&[f32], &[Lesson], &mut [f32]) -> f32;

/// Fits new weights, and prints how well they do on games that were held back.
pub fn fit(mut lessons: Vec<Lesson>) -> Vec<f32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let held_back = lessons.len() / 20;
    let (tests, lessons) = lessons.split_at_mut(held_back);
    lessons.shuffle(&mut rng);
    let mut weights = vec![0.0; MOVE_RATINGS.end];
    weights[PAIR_LANES].fill_with(|| rng.random_range(0.0..0.02));
    weights[UNIT_INPUTS.start..UNIT_OUTPUTS.end].fill_with(|| rng.random_range(-0.3..0.3));

    let parts: [(&str, Learn, usize, f32); 2] =
        [("values", values::learn, 20_000, 0.004), ("ratings", ratings::learn, 3000, 0.03)];
    for (name, learn, steps, rate) in parts {
        descend(&mut weights, lessons, learn, steps, rate);
        let loss = learn(&weights, tests, &mut weights.clone()) / held_back as f32;
        println!("{name}: loss {loss:.4} after learning from {} positions", lessons.len());
    }
    weights
}

fn descend(weights: &mut [f32], lessons: &[Lesson], learn: Learn, steps: usize, rate: f32) {
    let mut moments = vec![(0.0, 0.0); weights.len()];
    for (step, batch) in (0..steps).zip(lessons.chunks(BATCH).cycle()) {
        let mut gradient = vec![0.0; weights.len()];
        learn(weights, batch, &mut gradient);
        // The rate warms up briefly, then falls to nothing.
        let rate = rate * (step as f32 / 500.0).min(1.0 - step as f32 / steps as f32);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(&mut moments)
        {
            *mean += 0.1 * (slope - *mean);
            *square += 0.002 * (slope * slope - *square);
            *weight -= rate * *mean / (square.sqrt() + 0.01);
        }
    }
}
