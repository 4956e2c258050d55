//! Prints the tables in docs/solver.md. Every figure is exact, not sampled.

#[path = "../tests/core/exact_odds.rs"]
mod exact_odds;

use tricky_tic_tac_toe::game::{AtRisk, Position, Rules, Tricky, Variant};
use tricky_tic_tac_toe::machine::{Level, Solution};

fn main() {
    println!("| Game | Lightning | Corner | Edge | Centre |\n|---|---|---|---|---|");
    for variant in [Variant::Standard, Variant::Misere, Variant::Vanishing] {
        let storms =
            [AtRisk::Any, AtRisk::Marked].map(|at| [10, 50, 90].map(|it| Tricky::new(it, at).ok()));
        for tricky in [None].into_iter().chain(storms.into_iter().flatten()) {
            let rules = Rules::of(variant).with_tricky(tricky);
            let moves = Solution::of(rules).expect("3 by 3").moves(&Position::new(rules));
            let values = [0, 1, 4].map(|index| format!("{:.6}", moves[index].odds.value()));
            let storm = tricky
                .map_or("none".into(), |it| format!("{} {}%", it.at_risk().name(), it.chance()));
            println!("| {} | {storm} | {} |", variant.name(), values.join(" | "));
        }
    }

    let rules = Rules::default().with_tricky(Some(Tricky::default()));
    let levels = Vec::from_iter(Level::ALL.iter().copied().filter(|it| it.plays(Rules::default())));
    let names: Vec<_> = levels.iter().map(|level| level.name()).collect();
    println!("\n| X, against O | {} |\n|---{}|", names.join(" | "), "|---".repeat(names.len()));
    for &x in &levels {
        let cell = |&o| {
            exact_odds::match_odds(rules, x, o)
                .map(|odds| format!("{:.1}", 100.0 * odds))
                .join(" / ")
        };
        println!("| {} | {} |", x.name(), Vec::from_iter(levels.iter().map(cell)).join(" | "));
    }
}
