//! Aspiration windows. A narrow window is quicker to search, and a deeper score is usually
//! close to the last one.

use std::ops::Range;

use super::score::{self, WIN};
use super::tree::TURN;

/// How far from the last score the next one is first looked for.
const MARGIN: i32 = 28;

/// Searches around the `last` score, and widens the window until the score is inside it.
/// `search` gives `None` if it is stopped before it has a score. Then the newest bound stands.
pub fn around(last: i32, depth: i32, mut search: impl FnMut(Range<i32>) -> Option<i32>) -> i32 {
    let is_steady = depth > 4 * TURN && !score::is_proven(last);
    let mut margin = if is_steady { MARGIN } else { 2 * WIN };
    let (mut best, mut alpha, mut beta) = (last, last - margin, last + margin);
    while let Some(score) = search(alpha.max(-WIN)..beta.min(WIN)) {
        (best, margin) = (score, 2 * margin);
        if score <= alpha {
            alpha = score - margin;
        } else if score >= beta {
            beta = score + margin;
        } else {
            break;
        }
    }
    best
}
