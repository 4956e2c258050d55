//! `tricky check`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use rayon::prelude::*;
use tricky_tic_tac_toe::machine::Level;

use crate::exam::{Exam, USUAL_GAMES, ensure_comparable};
use crate::finding::Finding;
use crate::options::{Setting, Sides, level};
use crate::output::{progress, show, show_json};
use crate::players::Lineup;
use crate::spreadsheet::{Spreadsheet, cell};

#[derive(Args)]
pub struct Check {
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<OsString>,
    #[command(flatten)]
    sides: Sides,
    /// Check that it plays as this level might, in every position that can arise against it
    #[arg(long, value_name = "LEVEL", value_parser = level)]
    like: Option<Level>,
    /// In a game that is too large to exhaust, how many to play against each of four levels
    #[arg(long, value_name = "N", default_value_t = USUAL_GAMES, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Write each player's result to this file, as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print one JSON object, or for several players a list of them
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setting: Setting,
}

impl Check {
    pub fn run(mut self) -> Result<ExitCode> {
        self.setting.suit(&self.players);
        let Setting { rules: link, clock, confinement, site } = &self.setting;
        let sides = self.sides.or(link.side);
        let exam = Exam { start: &link.game, sides, like: self.like, games: self.games, site };
        if let Some(level) = self.like {
            ensure_comparable(level, link.game.rules())?;
        }
        let lineup = Lineup::new(&link.game, clock.time, self.like.is_none(), confinement.trust());
        let (entrants, is_one) = match &self.players[..] {
            [path] if let Some(class) = lineup.class_at(Path::new(path))? => (class, false),
            [player] => (vec![lineup.one(player)?], true),
            players => (lineup.many(players)?, false),
        };
        ensure!(!entrants.is_empty(), "none of those is a bot");
        let file = Spreadsheet::at(self.csv.as_deref())?;

        let bar = progress(entrants.len() as u64, "checked");
        let findings = entrants.into_par_iter().map(|it| exam.sit(&it)).inspect(|_| bar.inc(1));
        let findings = findings.collect::<Result<Vec<_>>>()?;
        drop(bar);
        crate::interrupt::ensure_none()?;

        if let Some(mut file) = file {
            file.rows.write_record(["player", "passed", "summary", "link", "fault"])?;
            for Finding { player, passed, summary, link, fault, .. } in &findings {
                let [link, fault] = [link, fault].map(|it| cell(it.as_deref().unwrap_or_default()));
                file.rows.write_record([
                    cell(player),
                    passed.to_string(),
                    cell(summary),
                    link,
                    fault,
                ])?;
            }
            file.save()?;
        }
        let passes = findings.iter().filter(|it| it.passed).count();
        match (self.json, is_one) {
            (true, true) => show_json(&findings[0])?,
            (true, false) => show_json(&findings)?,
            (false, true) => show(&findings[0]),
            (false, false) => {
                findings.iter().for_each(|it| show(format!("{it}\n")));
                show(format!("{passes} of {} passed.", findings.len()));
            }
        }
        Ok(if passes == findings.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
