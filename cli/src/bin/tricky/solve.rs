//! `tricky solve`: what each move is worth.

use std::path::Path;

use anyhow::{Result, anyhow};
use clap::Args;
use rayon::prelude::*;
use referee::plain;
use serde::Serialize;
use serde_json::json;
use tricky_tic_tac_toe::game::{Position, Record, Rules, Square};
use tricky_tic_tac_toe::machine::judge::{Assessment, Basis, Grade, Judge};
use tricky_tic_tac_toe::notation::move_list;

use crate::options::link;
use crate::output::{Chances, board, game_name, progress, result, show, show_json};
use crate::submissions::read_text;

/// An argument that ends in one of these names a file, even one that is missing.
const RECORDS: [&str; 4] = ["sgf", "psq", "pgn", "txt"];

#[derive(Args)]
pub struct Solve {
    /// A link such as 'tricky=50&moves=b2.a1', a list of moves, or a file with either [default: the empty 3 by 3 board]
    #[arg(default_value = "", hide_default_value = true, value_parser = game)]
    game: Record,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// One move, as the table and the JSON show it.
#[derive(Serialize)]
struct Row {
    square: Square,
    /// The chance of winning minus the chance of losing.
    value: f64,
    basis: &'static str,
    #[serde(flatten)]
    chances: Option<Chances>,
    grade: Grade,
}

impl From<Assessment> for Row {
    fn from(Assessment { grade, worth, .. }: Assessment) -> Self {
        let basis = match worth.basis {
            Basis::Exact { .. } => "exact",
            Basis::Proven { .. } => "proven",
            Basis::Estimate => "estimated",
        };
        let chances = worth.odds().map(Chances::from);
        Self { square: worth.square, value: worth.value, basis, chances, grade }
    }
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let position = self.game.position();
        let (mover, rows) = (position.to_move(), rows(position)?);
        if self.json {
            return show_json(
                &json!({ "to_move": mover.name(), "outcome": position.outcome(), "moves": rows }),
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
        if rows[0].chances.is_some() {
            show(format!(
                "These are exact, with best play.\n\nmove      worth {}  grade",
                Chances::HEADINGS
            ));
        } else {
            show(
                "The game is too large to solve, so these come from a search.\n\nmove  worth  basis      grade",
            );
        }
        for Row { square, value, basis, chances, grade } in rows {
            let square = square.to_string();
            show(match chances {
                Some(chances) => format!("{square:4}  {value:+.6} {chances}  {grade}"),
                None => format!("{square:4}  {value:+.2}  {basis:9}  {grade}"),
            });
        }
        Ok(())
    }
}

fn game(argument: &str) -> Result<Record> {
    let path = Path::new(argument);
    let is_record = path.extension().is_some_and(|it| RECORDS.iter().any(|kind| it == *kind));
    let text = if is_record || path.is_file() { read_text(path)? } else { argument.into() };
    if !move_list::is_list(&text, 1) {
        return Ok(link(&text)?.record);
    }
    let list = move_list::read(&text, Position::new(Rules::default()));
    Ok(list.map_err(|error| anyhow!(plain(&error.to_string())))?.record)
}

/// A row for each legal move, the most valuable first.
fn rows(position: &Position) -> Result<Vec<Row>> {
    let (judge, squares) = (Judge::new(position), Vec::from_iter(position.legal_moves()));
    let bar = progress(squares.len() as u64, "moves");
    let assessed = squares.into_par_iter().map(|square| judge.assess(square).map(Row::from));
    let mut rows = assessed.inspect(|_| bar.inc(1)).collect::<Result<Vec<_>, _>>()?;
    rows.sort_by(|a, b| b.value.total_cmp(&a.value).then(a.grade.cmp(&b.grade)));
    Ok(rows)
}
