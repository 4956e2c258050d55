//! How much effort each move gets in classic play. Matches of the search against
//! itself chose these numbers. Scores and ratings are in parts of `SCORE_SCALE`.

use super::tree::TURN;

/// The depth used up by a four, and by an answer to a threatened fork. Few replies
/// are left after either, so such lines can go on for longer.
pub const FOUR_COST: i32 = 35;
pub const DEFENCE_COST: i32 = 55;

/// How many fours in a row are tried at the horizon, and inside the tree.
pub const HORIZON_FOURS: i32 = 6;
pub const INNER_FOURS: i32 = 12;

/// Whether a `lead` over the upper bound is too large to be lost in the depth left.
pub fn is_safe_lead(lead: i32, depth: i32, is_threatened: bool) -> bool {
    let swing = if is_threatened { 190 } else { 40 };
    lead >= swing * depth / TURN - 25
}

/// Whether a `gap` to the lower bound is too large to be made up in the depth left.
pub fn is_hopeless_gap(gap: i32, depth: i32) -> bool {
    gap >= 90 + 90 * depth / TURN * depth / TURN
}

/// The depth at which to check that a `lead` survives even a pass, if that is worth trying.
pub fn depth_after_pass(lead: i32, depth: i32) -> Option<i32> {
    (lead >= 70 && depth >= 3 * TURN).then_some(depth - 250 - depth / 4)
}

/// A position with no known best move is searched less deeply the first time.
pub fn depth_when_new(depth: i32) -> i32 {
    if depth >= 4 * TURN { depth - TURN } else { depth }
}

/// Whether to skip a move that comes after `count` others, and is rated `shortfall` below the best.
pub fn is_too_late(depth: i32, count: i32, shortfall: i32) -> bool {
    shortfall > 600 + 140 * depth / TURN || count * 100 > 320 + 350 * depth / TURN
}

/// How much less deeply to try such a move first. The very first move has no trial.
pub fn reduction(depth: i32, count: i32, shortfall: i32, is_main_line: bool) -> Option<i32> {
    // In quarters of a doubling.
    let log = |number: i32| number.pow(4).ilog2() as i32;
    let lateness = 11 * log(count + 1) + shortfall * 7 / 25;
    let wanted = log(depth / TURN + 1) * lateness / 16 - if is_main_line { TURN } else { 0 };
    let is_worth_it = depth >= 2 * TURN && wanted >= TURN / 2;
    (count > 0).then_some(if is_worth_it { wanted.min(depth - TURN - 1) } else { 0 })
}
