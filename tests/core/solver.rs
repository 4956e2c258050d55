use tricky_tic_tac_toe::game::{AtRisk, Mark, Position, Rules};
use tricky_tic_tac_toe::machine::Level::{Blocker, Perfect, Random};
use tricky_tic_tac_toe::machine::{Odds, Solution, roll};

use crate::exact_odds::{column, match_odds};
use crate::support::*;

fn settings() -> [Rules; 6] {
    let (any, marked) = (AtRisk::Any, AtRisk::Marked);
    [
        Rules::default(),
        tricky(10, any),
        tricky(50, any),
        tricky(90, any),
        tricky(33, marked),
        tricky(90, marked),
    ]
}

fn parts(odds: Odds) -> [f64; 3] {
    [odds.win(), odds.draw(), odds.loss()]
}

#[track_caller]
fn assert_odds(actual: [f64; 3], expected: [f64; 3], tolerance: f64) {
    actual.into_iter().zip(expected).for_each(|(a, e)| assert_near(a, e, tolerance));
}

#[test]
fn opening_values_match_the_reference_to_the_last_digit() {
    for (at_risk, chance, expected) in [
        (AtRisk::Any, 25, "0.137584 0.050946 0.165189"),
        (AtRisk::Any, 50, "0.145228 0.058699 0.194828"),
        (AtRisk::Marked, 50, "0.036582 0.019003 0.046568"),
        (AtRisk::Marked, 75, "0.005785 0.004919 0.010391"),
    ] {
        let rules = tricky(chance, at_risk);
        let moves = Solution::of(rules).unwrap().moves(&Position::new(rules));
        let [corner, edge, centre] = [0, 1, 4].map(|index| moves[index].odds.value());
        assert_eq!(format!("{corner:.6} {edge:.6} {centre:.6}"), expected);
    }
}

#[test]
fn match_odds_match_the_reference() {
    for (x, o, expected) in [
        (Perfect, Perfect, [0.4630, 0.2689, 0.2681]),
        (Blocker, Perfect, [0.3113, 0.2985, 0.3902]),
        (Blocker, Blocker, [0.4655, 0.2226, 0.3119]),
        (Random, Perfect, [0.0909, 0.0475, 0.8617]),
        (Random, Random, [0.5349, 0.0815, 0.3836]),
    ] {
        assert_odds(match_odds(tricky(50, AtRisk::Any), x, o), expected, 5e-5);
    }
}

/// The error in a value is at most ten times the error in its look-ahead for
/// each of nine layers, so this also bounds every value's error by 1e-7.
#[test]
fn every_value_is_the_best_one_turn_look_ahead() {
    for rules in settings() {
        let solution = Solution::of(rules).unwrap();
        for position in reachable(rules).iter().filter(|position| position.outcome().is_none()) {
            let moves = solution.moves(position);
            for value in &moves {
                let mut ahead = [0.0; 3];
                for (next, probability) in successors(position, value.square) {
                    let odds = parts(solution.odds(&next).reversed());
                    (0..3).for_each(|part| ahead[part] += probability * odds[part]);
                }
                assert_odds(parts(value.odds), ahead, 1e-9);
                assert_near(value.odds.value(), ahead[0] - ahead[2], 1e-10);
            }
            let best = moves.iter().map(|value| value.odds.value()).fold(-1.0, f64::max);
            assert_near(solution.odds(position).value(), best, 1e-10);
        }
    }
}

#[test]
fn symmetric_positions_agree() {
    for rules in settings() {
        let solution = Solution::of(rules).unwrap();
        for position in reachable(rules) {
            for image in orientations(&position) {
                assert_eq!(solution.odds(&image), solution.odds(&position));
            }
        }
    }
}

#[test]
fn the_opening_odds_are_those_of_a_perfect_match() {
    for rules in &settings()[..5] {
        let odds = Solution::of(*rules).unwrap().odds(&Position::new(*rules));
        assert_odds(parts(odds), match_odds(*rules, Perfect, Perfect), 1e-8);
    }
}

#[test]
fn self_play_with_real_dice_agrees_with_the_computed_odds() {
    let mut rng = rng(6);
    for (rules, x) in [(tricky(50, AtRisk::Any), Blocker), (tricky(50, AtRisk::Marked), Perfect)] {
        let expected: Vec<_> = match_odds(rules, x, Perfect).into_iter().enumerate().collect();
        let play = || {
            let mut position = Position::new(rules);
            while position.outcome().is_none() {
                let level = if position.to_move() == Mark::X { x } else { Perfect };
                let square = level.choose(&position, &mut rng).unwrap();
                position = position.play(roll(&position, square, &mut rng).unwrap()).unwrap();
            }
            column(position.outcome().unwrap())
        };
        assert!(fits(&expected, play));
    }
}

#[test]
fn each_setting_is_solved_once_and_only_on_3_by_3() {
    for rules in settings() {
        assert!(std::ptr::eq(Solution::of(rules).unwrap(), Solution::of(rules).unwrap()));
    }
    assert!(Solution::of(Rules::new(4, 3).unwrap()).is_none());
}

#[test]
fn a_drawn_value_has_no_sign() {
    let moves = Solution::of(Rules::default()).unwrap().moves(&Position::new(Rules::default()));
    for odds in [moves[0].odds, moves[0].odds.reversed()] {
        assert_eq!(odds.value().to_string(), "0");
    }
}
