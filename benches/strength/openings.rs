//! Openings in which neither side is ahead.

use std::iter;

use rand::SeedableRng;
use tricky_tic_tac_toe::bots::Dice;
use tricky_tic_tac_toe::game::{Record, Rules, Square, SquareSet, Turn};
use tricky_tic_tac_toe::machine::{Search, pick};

/// Marks further than this from the centre seldom come into play.
const REACH: u8 = 5;
/// On a small board, every opening may be decided.
const MOST_TRIES: usize = 1_000;

/// Random openings of three to five marks, off the edge, that a search of `budget`
/// positions values within 0.15 of even.
pub fn balanced(rules: Rules, budget: u64, first_seed: u64) -> impl Iterator<Item = Record> {
    let margin = (rules.size() / 2).saturating_sub(REACH).max(1);
    let inner = margin..rules.size() - margin;
    let is_inner =
        |square: &Square| inner.contains(&square.row()) && inner.contains(&square.column());
    let inner: SquareSet = rules.squares().iter().filter(is_inner).collect();
    let opening = move |seed: u64| {
        let (mut record, mut dice) = (Record::new(rules), Dice::seed_from_u64(seed));
        for _ in 0..3 + seed % 3 {
            let square = pick(record.position().legal_moves() & inner, &mut dice)?;
            record.play(Turn::new(square)).ok()?;
        }
        let position = record.position();
        let advice =
            Search::new().think(position, position.legal_moves(), &mut dice, |n| n < budget)?;
        (advice.value.abs() < 0.15).then_some(record)
    };
    let mut seeds = first_seed..;
    iter::repeat_with(move || {
        let found = seeds.by_ref().take(MOST_TRIES).find_map(opening);
        found.expect("these rules have no even opening")
    })
}
