use rand::RngExt;
use tricky_tic_tac_toe::game::{AtRisk, Mark, Rules, Square};
use tricky_tic_tac_toe::machine::roll;

use crate::support::*;

const BOARD: &str = "x.o .o. x..";

/// Whether `die` strikes each of `at_risk` evenly, `chance` percent of the time in all.
fn looks_fair(chance: u8, at_risk: &str, die: impl FnMut() -> Option<Square>) -> bool {
    let (chance, at_risk) = (f64::from(chance) / 100.0, squares(at_risk));
    let strikes = at_risk.iter().map(|square| (Some(square), chance / at_risk.len() as f64));
    fits(&strikes.chain([(None, 1.0 - chance)]).collect::<Vec<_>>(), die)
}

fn die(rules: Rules) -> impl FnMut() -> Option<Square> {
    let (position, mut rng) = (drawn(rules, BOARD, Mark::X), rng(1));
    move || roll(&position, square("b1"), &mut rng).unwrap().strike
}

const EVERY_SQUARE: &str = "a1 b1 c1 a2 b2 c2 a3 b3 c3";

#[test]
fn strikes_are_uniform_at_the_set_chance() {
    for chance in [10, 50, 90] {
        assert!(looks_fair(chance, EVERY_SQUARE, die(tricky(chance, AtRisk::Any))));
        assert!(looks_fair(chance, "a1 b1 c1 b2 a3", die(tricky(chance, AtRisk::Marked))));
    }
}

#[test]
fn the_same_test_fails_biased_dice() {
    assert!(!looks_fair(50, EVERY_SQUARE, die(tricky(52, AtRisk::Any))));

    let (mut fair, mut rng) = (die(tricky(50, AtRisk::Any)), rng(2));
    let leans_to_the_centre =
        || Some(fair()?).map(|s| if rng.random_bool(0.02) { square("b2") } else { s });
    assert!(!looks_fair(50, EVERY_SQUARE, leans_to_the_centre));
}

#[test]
fn nothing_is_struck_in_classic_play_or_after_the_last_move() {
    let mut rng = rng(3);
    let classic = drawn(Rules::default(), BOARD, Mark::X);
    let winning = drawn(tricky(90, AtRisk::Marked), BOARD, Mark::X);
    let filling = drawn(tricky(90, AtRisk::Any), "xox xoo ox.", Mark::X);
    for (position, name) in [(classic, "b1"), (winning, "a2"), (filling, "c3")] {
        for _ in 0..200 {
            assert_eq!(roll(&position, square(name), &mut rng).unwrap().strike, None);
        }
    }
}
