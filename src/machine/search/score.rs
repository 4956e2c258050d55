//! Scores in classic play: log-odds for the mover, or a proven result.

use super::knowledge::SCORE_SCALE;

/// A win now. Each turn of delay takes 1 from it.
pub const WIN: i32 = 30_000;
/// Scores at least this far from 0 are proven.
pub const PROVEN: i32 = WIN - 1000;

pub fn win_at(ply: usize, turns: i32) -> i32 {
    WIN - ply as i32 - turns
}

pub fn is_proven(score: i32) -> bool {
    score.abs() >= PROVEN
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
