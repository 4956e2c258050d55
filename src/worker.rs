//! The search, as the page's web worker. web/worker.js loads it.

use std::cell::RefCell;

use js_sys::Date;
use rand::SeedableRng;
use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use tricky_tic_tac_toe::game::{Mark, Position, SquareSet};
use tricky_tic_tac_toe::machine::Search;
use tricky_tic_tac_toe::notation::Link;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static SEARCH: RefCell<Search> = RefCell::default();
}

/// Answers `MILLISECONDS MOVER SQUARES LINK` with `SQUARE VALUE IS_PROVEN POSITIONS`.
///
/// The link gives the rules. The squares are in reading order: `x`, `o`, `?` for one
/// that may be played, and `.` for any other. The value is from 0, a loss, to 2000.
#[wasm_bindgen]
pub fn answer(request: &str) -> Option<String> {
    let [ms, mover, squares, link] = request.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let deadline = Date::now() + f64::from(ms.parse::<u32>().ok()?);
    let rules = link.parse::<Link>().ok()?.record.rules();
    let drawn_as = |letter| -> SquareSet {
        let pairs = rules.squares().iter().zip(squares.chars());
        pairs.filter(|&(_, drawn)| drawn == letter).map(|(square, _)| square).collect()
    };
    let mover = if mover == Mark::X.name() { Mark::X } else { Mark::O };
    let position = Position::with_marks(rules, drawn_as('x'), drawn_as('o'), mover)?;

    let mut rng = Xoshiro256PlusPlus::try_from_rng(&mut SysRng).ok()?;
    let advice = SEARCH.with_borrow_mut(|search| {
        search.think(&position, drawn_as('?'), &mut rng, |_| Date::now() < deadline)
    })?;
    let value = ((advice.value + 1.0) * 1000.0).round() as u32;
    Some(format!("{} {value} {} {}", advice.square, advice.proof.is_some(), advice.positions))
}

fn main() {}
