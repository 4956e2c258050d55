//! Scores. In classic play they are log-odds for the mover, or a proven result.

use std::ops::Range;

use super::lookup::SCORE_SCALE;

/// A win now. Each turn of delay takes 1 from it.
pub const WIN: i32 = 30_000;
/// Scores at least this far from 0 are proven.
pub const PROVEN: i32 = WIN - 1000;
/// In tricky play a score is the chance of winning minus the chance of losing, in these parts.
pub const SURE: i32 = 10_000;

pub fn win_at(ply: usize, turns: i32) -> i32 {
    WIN - ply as i32 - turns
}

/// A network's score, kept well clear of those that mean a proof.
pub fn estimate(score: i32) -> i32 {
    score.clamp(-PROVEN / 4, PROVEN / 4)
}

pub fn is_proven(score: i32) -> bool {
    score.abs() >= PROVEN
}

/// How many turns away a proven result is.
pub fn turns_left(score: i32) -> u8 {
    u8::try_from(WIN - score.abs()).unwrap_or(u8::MAX)
}

/// Counts a proven result's turns from the position at `ply`, and not from the root.
pub fn from_here(score: i32, ply: usize) -> i32 {
    if is_proven(score) { score + score.signum() * ply as i32 } else { score }
}

pub fn from_root(score: i32, ply: usize) -> i32 {
    if is_proven(score) { score - score.signum() * ply as i32 } else { score }
}

/// The chance of winning minus the chance of losing.
pub fn value(score: i32) -> f32 {
    (score as f32 / SCORE_SCALE / 2.0).tanh()
}

/// A tricky move's average score, given the share that its strikes add. `search` scores
/// the line with no strike, which has the chance `spared`, for the other side.
pub fn with_strikes(
    struck: f32,
    spared: f32,
    window: Range<i32>,
    search: impl FnOnce(Range<i32>) -> i32,
) -> i32 {
    // What that line must score for the average to reach a bound, with room for rounding.
    let needed = |bound: i32| ((bound as f32 - struck) / spared) as i32;
    let low = (needed(window.start) - 2).clamp(-SURE - 1, SURE);
    let high = (needed(window.end) + 2).clamp(-SURE, SURE + 1);
    (struck - spared * search(-high..-low) as f32).round() as i32
}
