//! A sequential probability ratio test (SPRT) on pairs of games. It ends a match as soon as the
//! games tell a gain from none.

/// The gain that it looks for, as a share of the points. It is about 20 Elo.
const GAIN: f64 = 0.03;
/// How often it may be wrong, either way.
const ERROR_RATE: f64 = 0.05;
/// Fewer pairs than this say too little of their own spread.
const FEWEST_PAIRS: usize = 50;

/// Each score is a pair's share of the points, from 0 to 1. `None` asks for more.
pub fn shows_gain(scores: &[f64]) -> Option<bool> {
    let (ratio, bound) = (log_likelihood_ratio(scores), (1.0 / ERROR_RATE - 1.0).ln());
    (scores.len() >= FEWEST_PAIRS && ratio.abs() >= bound).then_some(ratio > 0.0)
}

/// Of a mean of a half plus [`GAIN`], against a half, by the normal approximation.
fn log_likelihood_ratio(scores: &[f64]) -> f64 {
    let pairs = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / pairs;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / pairs;
    pairs * GAIN * (mean - 0.5 - GAIN / 2.0) / variance
}
