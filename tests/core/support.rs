//! Boards, games and seeded property runs that the tests share.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tricky_tic_tac_toe::game::{
    AtRisk, Mark, Position, Record, Rules, Square, SquareSet, Tiebreak, Tricky, Turn, Variant,
};

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn tricky(chance: u8, at_risk: AtRisk) -> Rules {
    Rules::default().with_tricky(Some(Tricky::new(chance, at_risk).unwrap()))
}

pub fn square(name: &str) -> Square {
    Square::new(name[1..].parse::<u8>().unwrap() - 1, name.as_bytes()[0] - b'a').unwrap()
}

pub fn squares(names: &str) -> SquareSet {
    names.split_whitespace().map(square).collect()
}

/// A board drawn in reading order with `x`, `o` and `.`; spaces are ignored.
pub fn drawn(rules: Rules, drawing: &str, to_move: Mark) -> Position {
    let cells = drawing.chars().filter(|c| !c.is_whitespace());
    let marked = |letter: char| {
        let pairs = rules.squares().iter().zip(cells.clone());
        pairs.filter(|(_, cell)| cell.eq_ignore_ascii_case(&letter)).map(|(s, _)| s).collect()
    };
    Position::with_marks(rules, marked('x'), marked('o'), to_move).unwrap()
}

pub fn after(position: &Position, square: Square) -> Position {
    position.play(Turn::new(square)).unwrap()
}

/// Where playing `square` may lead, and how likely each position is.
pub fn successors(position: &Position, square: Square) -> Vec<(Position, f64)> {
    let lead_to = |strike| position.play(Turn::new(square).with_strike(strike)).unwrap();
    position.fates(square).unwrap().iter().map(|f| (lead_to(f.strike), f.probability)).collect()
}

/// Every position that play can reach, finished ones included.
pub fn reachable(rules: Rules) -> Vec<Position> {
    let mut found = vec![Position::new(rules)];
    let mut seen: HashSet<_> = found.iter().copied().collect();
    let mut next = 0;
    while let Some(&position) = found.get(next) {
        for square in position.legal_moves() {
            let reached = successors(&position, square).into_iter().map(|(p, _)| p);
            found.extend(reached.filter(|&p| seen.insert(p)));
        }
        next += 1;
    }
    found
}

/// A 3 by 3 position in each of its eight orientations.
pub fn orientations(position: &Position) -> Vec<Position> {
    let mapped = |position: &Position, map: fn(Square) -> Option<Square>| {
        let marks = |side| position.marks(side).iter().filter_map(map).collect();
        Position::with_marks(position.rules(), marks(Mark::X), marks(Mark::O), position.to_move())
    };
    std::iter::successors(Some(*position), |p| mapped(p, |s| Square::new(s.column(), 2 - s.row())))
        .take(4)
        .flat_map(|p| [p, mapped(&p, |s| Square::new(s.column(), s.row())).unwrap()])
        .collect()
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    let at_risk = prop_oneof![Just(AtRisk::Any), Just(AtRisk::Marked)];
    let tricky = (10..=90u8, at_risk).prop_map(|(chance, at)| Tricky::new(chance, at).unwrap());
    (3..=11u8, 3..=5u8, proptest::option::of(tricky))
        .prop_map(|(size, line, t)| Rules::new(size, line.min(size)).unwrap().with_tricky(t))
}

/// Random moves and fates, until the game ends or has `most` turns.
pub fn random_game(rules: Rules, seed: u64, most: usize) -> Record {
    let mut rng = rng(seed);
    let mut record = Record::new(rules);
    while record.position().outcome().is_none() && record.turns().len() < most {
        let moves = record.position().legal_moves();
        let square = moves.iter().nth(rng.random_range(0..moves.len())).unwrap();
        let fates = record.position().fates(square).unwrap();
        let fate = if rng.random() { 0 } else { rng.random_range(0..fates.len()) };
        record.play(Turn::new(square).with_strike(fates[fate].strike)).unwrap();
    }
    record
}

pub fn any_game() -> impl Strategy<Value = Record> {
    (any_rules(), any::<u64>(), 0..150usize)
        .prop_map(|(rules, seed, most)| random_game(rules, seed, most))
}

/// A game of any variant, on any of its boards, with or without lightning.
pub fn game_of_any_variant() -> impl Strategy<Value = Record> {
    let variants = [Variant::ALL, &[Variant::Ultimate(Tiebreak::Boards)]].concat();
    let board = prop_oneof![
        3 => prop::sample::select(variants).prop_map(Rules::of),
        1 => (3..=15u8, 3..=5u8).prop_map(|(size, line)| Rules::new(size, line.min(size)).unwrap()),
    ];
    (board, any_rules(), any::<u64>(), 0..150usize).prop_map(|(board, weather, seed, most)| {
        random_game(board.with_tricky(weather.tricky()), seed, most)
    })
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not within {tolerance} of {expected}"
    );
}

/// Pearson's chi-squared test of 100,000 draws against up to ten `expected` odds.
pub fn fits<T: PartialEq>(expected: &[(T, f64)], mut draw: impl FnMut() -> T) -> bool {
    const DRAWS: f64 = 100_000.0;
    /// A fair die with ten faces exceeds this once in a thousand runs.
    const LIMIT: f64 = 27.88;
    let mut counts = vec![0.0; expected.len()];
    for _ in 0..DRAWS as u32 {
        let drawn = draw();
        let Some(face) = expected.iter().position(|(face, _)| *face == drawn) else { return false };
        counts[face] += 1.0;
    }
    let error =
        |(count, (_, odds)): (&f64, &(T, f64))| (count - odds * DRAWS).powi(2) / (odds * DRAWS);
    counts.iter().zip(expected).map(error).sum::<f64>() < LIMIT
}
