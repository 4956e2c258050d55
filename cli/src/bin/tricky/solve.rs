//! `tricky solve`: what each move is worth.

use anyhow::Result;
use clap::Args;
use rand::SeedableRng;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;
use tricky_tic_tac_toe::bots::Dice;
use tricky_tic_tac_toe::game::{Position, Square, SquareSet};
use tricky_tic_tac_toe::machine::{Advice, Search, Solution};
use tricky_tic_tac_toe::notation::Link;

use crate::options::link;
use crate::output::{Chances, board, game_name, progress, result, show, show_json};

/// Each search looks at so many positions.
const BUDGET: u64 = 50_000;

#[derive(Args)]
pub struct Solve {
    /// A position, such as 'tricky=50&moves=b2.a1' [default: the empty 3 by 3 board]
    #[arg(default_value = "", hide_default_value = true, value_parser = link)]
    link: Link,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Worth {
    square: String,
    /// The chance of winning minus the chance of losing.
    value: f64,
    /// `exact`, `proven` or `estimated`.
    basis: &'static str,
    #[serde(flatten)]
    chances: Option<Chances>,
}

/// The best of the moves `among`. It is the same on every run.
pub fn search(position: &Position, among: SquareSet) -> Option<Advice> {
    Search::new().think(position, among, &mut Dice::seed_from_u64(0), |seen| seen < BUDGET)
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let position = self.link.record.position();
        let (mover, worths) = (position.to_move(), worths(position));
        if self.json {
            let outcome = position.outcome().map(|it| it.to_string());
            return show_json(
                &json!({ "to_move": mover.name(), "outcome": outcome, "moves": worths }),
            );
        }
        show(format!("{}\n\n{}\n", game_name(position.rules()), board(position)));
        if let Some(outcome) = position.outcome() {
            show(format!("The game is over. {}", result(outcome)));
            return Ok(());
        }
        show(format!(
            "{mover} is to move. A move's worth is its chance of winning, minus its chance of losing."
        ));
        if worths[0].chances.is_some() {
            show(format!(
                "These are exact, with best play.\n\nmove      worth {}",
                Chances::HEADINGS
            ));
        } else {
            show("The game is too large to solve, so these come from a search.\n\nmove  worth");
        }
        for Worth { square, value, basis, chances } in worths {
            show(match chances {
                Some(chances) => format!("{square:4}  {value:+.6} {chances}"),
                None => format!("{square:4}  {value:+.2}  {basis}"),
            });
        }
        Ok(())
    }
}

/// The best first.
fn worths(position: &Position) -> Vec<Worth> {
    let squares = Vec::from_iter(position.legal_moves());
    let bar = progress(squares.len() as u64, "moves");
    let valued = squares.into_par_iter().filter_map(|square| worth(position, square));
    let mut worths: Vec<_> = valued.inspect(|_| bar.inc(1)).collect();
    worths.sort_by(|a, b| b.value.total_cmp(&a.value));
    worths
}

fn worth(position: &Position, square: Square) -> Option<Worth> {
    let (value, basis, chances) = match Solution::of(position.rules()) {
        Some(solution) => {
            let odds = solution.move_value(position, square)?.odds;
            (odds.value(), "exact", Some(odds.into()))
        }
        None => match search(position, SquareSet::EMPTY.with(square))? {
            Advice { proof: Some(outcome), .. } => {
                (outcome.value_for(position.to_move()), "proven", None)
            }
            Advice { value, .. } => (value, "estimated", None),
        },
    };
    Some(Worth { square: square.to_string(), value, basis, chances })
}
