//! The gradient of the loss in guessing the search's move.

use tricky_tic_tac_toe::machine::tuning::*;

use crate::lessons::Lesson;

/// Adds the gradient for `lessons`, and returns their summed cross-entropy.
pub fn learn(weights: &[f32], lessons: &[Lesson], gradient: &mut [f32]) -> f32 {
    let mut loss = 0.0;
    for Lesson { features, best, .. } in lessons {
        let candidates = || features.spots.iter().filter(|spot| spot.is_candidate);
        if !candidates().any(|spot| Some(spot.square) == *best) {
            continue;
        }
        let start = MOVE_RATINGS.start + usize::from(features.is_fork_threatened) * RATINGS;
        let rating = |spot| terms(spot).map(|term| weights[start + term]).sum::<f32>();
        let odds: Vec<_> = candidates().map(|spot| rating(spot).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (spot, odds) in candidates().zip(odds) {
            let is_best = Some(spot.square) == *best;
            if is_best {
                loss -= (odds / total).ln();
            }
            terms(spot)
                .for_each(|term| gradient[start + term] += odds / total - f32::from(is_best));
        }
    }
    loss
}

/// The weights that add up to a move's rating.
fn terms(spot: &Spot) -> impl Iterator<Item = usize> {
    let [own, rival] = spot.patterns.map(|pattern| Patterns::shared().pairs[usize::from(pattern)]);
    let [from_rival, from_own] = spot.offsets.map(|offset| 2 * PAIRS + usize::from(offset));
    own.into_iter().chain(rival.map(|pair| PAIRS + pair)).chain([from_rival, OFFSETS + from_own])
}
