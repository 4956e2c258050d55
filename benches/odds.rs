//! Prints the tables in docs/solver.md. Every figure is exact, not sampled.

#[path = "../tests/core/exact_odds.rs"]
mod exact_odds;

use tricky_tic_tac_toe::game::{AtRisk, Position, Rules, Tricky};
use tricky_tic_tac_toe::machine::{Level, Solution};

fn main() {
    println!("| Squares at risk | Chance | Corner | Edge | Centre |\n|---|---|---|---|---|");
    for at_risk in [AtRisk::Any, AtRisk::Marked] {
        for chance in [10, 25, 50, 75, 90] {
            let rules = Rules::default().with_tricky(Tricky::new(chance, at_risk).ok());
            let moves = Solution::of(rules).expect("3 by 3").moves(&Position::new(rules));
            let values = [0, 1, 4].map(|index| format!("{:.6}", moves[index].odds.value()));
            println!("| {} | {chance}% | {} |", at_risk.name(), values.join(" | "));
        }
    }

    let rules = Rules::default().with_tricky(Some(Tricky::default()));
    let names: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
    println!("\n| X, against O | {} |\n|---{}|", names.join(" | "), "|---".repeat(names.len()));
    for &x in Level::ALL {
        let cell = |&o| {
            exact_odds::match_odds(rules, x, o)
                .map(|odds| format!("{:.1}", 100.0 * odds))
                .join(" / ")
        };
        println!("| {} | {} |", x.name(), Vec::from_iter(Level::ALL.iter().map(cell)).join(" | "));
    }
}
