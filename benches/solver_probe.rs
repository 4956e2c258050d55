//! The solver and a plain rival, exported so that a browser can time them.

use std::hint::black_box;

use tricky_tic_tac_toe::game::{AtRisk, Position, Rules, Tricky};
use tricky_tic_tac_toe::machine::Solution;
use wasm_bindgen::prelude::wasm_bindgen;

fn rules(chance: u8, only_marked: bool) -> Rules {
    let at_risk = if only_marked { AtRisk::Marked } else { AtRisk::Any };
    Rules::default().with_tricky(Tricky::new(chance, at_risk).ok())
}

/// Solves a setting, and returns the value of the empty board.
#[wasm_bindgen]
pub fn solve(chance: u8, only_marked: bool) -> f64 {
    let rules = rules(chance, only_marked);
    Solution::of(rules).expect("3 by 3").odds(&Position::new(rules)).value()
}

/// Works out the hints and the best move for the empty board.
#[wasm_bindgen]
pub fn hints(chance: u8, only_marked: bool) {
    let position = black_box(Position::new(rules(chance, only_marked)));
    let solution = Solution::of(position.rules()).expect("3 by 3");
    black_box((solution.moves(&position), solution.best_moves(&position)));
}

/// The value of the empty board, by sweeping every position until none changes.
/// It has no layers and no symmetry, and does not find the odds of a draw.
#[wasm_bindgen]
pub fn plain_value_iteration(chance: u8, only_marked: bool) -> f64 {
    const FULL: usize = 0o777;
    const LINES: [usize; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    let has_line = |marks: usize| LINES.iter().any(|line| line & !marks == 0);
    let bits = |set: usize| (0..9).map(|index| 1 << index).filter(move |bit| set & bit != 0);
    let chance = f64::from(chance) / 100.0;
    let mut boards: Vec<_> = (0..1 << 18).map(|code| (code >> 9, code & FULL)).collect();
    boards.retain(|&(own, rival)| {
        own & rival == 0 && own | rival != FULL && !has_line(own) && !has_line(rival)
    });

    let mut values = vec![0.0; 1 << 18];
    let mut change = f64::INFINITY;
    while change > 1e-10 {
        change = 0.0;
        for &(own, rival) in &boards {
            let worth = |own: usize| {
                if has_line(own) || own | rival == FULL {
                    return f64::from(has_line(own));
                }
                let after = |cleared: usize| -values[(rival & !cleared) << 9 | own & !cleared];
                let at_risk = if only_marked { own | rival } else { FULL };
                let struck =
                    bits(at_risk).map(after).sum::<f64>() / f64::from(at_risk.count_ones());
                (1.0 - chance) * after(0) + chance * struck
            };
            let best = bits(FULL & !(own | rival)).map(|bit| worth(own | bit)).fold(-1.0, f64::max);
            change = change.max((best - values[own << 9 | rival]).abs());
            values[own << 9 | rival] = best;
        }
    }
    values[0]
}
