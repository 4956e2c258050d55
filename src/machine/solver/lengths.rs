//! How soon a classic game ends, when the winner hurries and the loser holds out.

use super::classes::{Classes, FULL, bits};

/// For each class of landing, the turns left to play, the one that landed included.
pub(super) fn turns_left(landing_values: &[f64]) -> Vec<u8> {
    let classes = Classes::shared();
    let mut turns = vec![1; classes.len()];
    for class in (0..classes.len()).rev().filter(|&class| classes.is_open(classes.example(class))) {
        let next = classes.example(class).handed_over(0);
        let replies = bits(FULL & !next.occupied()).map(|bit| classes.of(next.marking(bit)));
        let best =
            replies.max_by_key(|&reply| preference(landing_values[reply], turns[reply]) as i8);
        turns[class] = 1 + best.map_or(0, |reply| turns[reply]);
    }
    turns
}

/// Ranks a classic move: quick wins, slow wins, draws, slow losses, quick losses.
pub(super) fn preference(value: f64, turns_left: u8) -> f64 {
    value * f64::from(10 - turns_left)
}
