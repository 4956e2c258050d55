//! How much effort each move gets in classic play. Matches of the search against
//! itself chose these numbers. Scores and ratings are in parts of `SCORE_SCALE`.

use super::tree::TURN;

/// The depth used up by a four, and by an answer to a threatened fork. Few replies
/// are left after either, so such lines can go on for longer.
pub const FOUR_COST: i32 = 45;
pub const DEFENCE_COST: i32 = 55;

/// How many fours in a row are tried at the horizon, and inside the tree.
pub const HORIZON_VCF_DEPTH: i32 = 6;
pub const INNER_VCF_DEPTH: i32 = 12;

/// Reverse futility pruning: whether a `lead` over beta is too large to be lost in the depth left.
pub fn is_reverse_futile(lead: i32, depth: i32, is_threatened: bool) -> bool {
    let swing = if is_threatened { 240 } else { 50 };
    lead >= swing * depth / TURN
}

/// Razoring: whether a `gap` to the bound is too large to be made up in the depth left.
pub fn should_razor(gap: i32, depth: i32) -> bool {
    gap >= 90 + 90 * depth / TURN * depth / TURN
}

/// The depth at which to check that a `lead` survives a null move, if that is worth trying.
pub fn null_move_depth(lead: i32, depth: i32) -> Option<i32> {
    (lead >= 70 && depth >= 3 * TURN).then_some(depth - 250 - depth / 4)
}

/// Internal iterative reduction: a position is searched less deeply the first time.
pub fn depth_without_hash_move(depth: i32) -> i32 {
    if depth >= 4 * TURN { depth - TURN } else { depth }
}

/// Whether to skip a move that comes after `count` others, and is rated `shortfall` below the best.
pub fn should_prune_late_move(depth: i32, count: i32, shortfall: i32) -> bool {
    shortfall > 600 + 140 * depth / TURN || count * 100 > 220 + 200 * depth / TURN
}

/// How much less deeply to try such a move first. The very first move gets the full window.
pub fn late_move_reduction(depth: i32, count: i32, shortfall: i32, is_pv: bool) -> Option<i32> {
    // In quarters of a doubling.
    let log = |number: i32| i64::from(number).pow(4).ilog2() as i32;
    let lateness = 11 * log(count + 1) + shortfall * 9 / 20;
    let wanted = log(depth / TURN + 1) * lateness / 16 - if is_pv { TURN } else { 0 };
    let is_worth_it = depth >= 2 * TURN && wanted >= TURN / 2;
    (count > 0).then_some(if is_worth_it { wanted.min(depth - TURN - 1) } else { 0 })
}
