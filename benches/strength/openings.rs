//! Openings in which neither side is ahead.

use rand::SeedableRng;
use tricky_tic_tac_toe::bots::Dice;
use tricky_tic_tac_toe::game::{Record, Rules, Square, SquareSet, Turn};
use tricky_tic_tac_toe::machine::{Search, pick};

/// Random openings of three to five marks, off the edge, that a search of `budget`
/// positions values within 0.15 of even.
pub fn balanced(rules: Rules, budget: u64) -> impl Iterator<Item = Record> {
    let inner = 1..rules.size() - 1;
    let is_inner =
        |square: &Square| inner.contains(&square.row()) && inner.contains(&square.column());
    let inner: SquareSet = rules.squares().iter().filter(is_inner).collect();
    (0..).filter_map(move |seed| {
        let (mut record, mut dice) = (Record::new(rules), Dice::seed_from_u64(seed));
        for _ in 0..3 + seed % 3 {
            let square = pick(record.position().legal_moves() & inner, &mut dice)?;
            record.play(Turn::new(square)).ok()?;
        }
        let position = record.position();
        let advice =
            Search::new().think(position, position.legal_moves(), &mut dice, |n| n < budget)?;
        (advice.value.abs() < 0.15).then_some(record)
    })
}
