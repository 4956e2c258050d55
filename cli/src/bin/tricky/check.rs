//! `tricky check`: runs the library's checks, or samples a game that is too large for them.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use clap::{Args, value_parser};
use rayon::prelude::*;
use referee::arena::{Entrant, Played, play_all};
use tricky_tic_tac_toe::bots::{CheckError, Report, check, check_like};
use tricky_tic_tac_toe::machine::{Level, Solution};

use crate::contest::fixtures;
use crate::finding::Finding;
use crate::options::{Setting, level};
use crate::output::{game_name, progress, show, show_json};
use crate::players::Lineup;
use crate::spreadsheet::{Spreadsheet, cell};

/// A game that is too large to exhaust is sampled against these.
pub const SPARRING: [Level; 4] = [Level::Random, Level::Blocker, Level::Planner, Level::Expert];

/// How long a bot is asked again: for at least and at most so many rounds, and between them for so long.
struct Patience(u32, u32, Duration);

const IF_STEADY: Patience = Patience(2, 50, Duration::from_millis(500));
const IF_VARYING: Patience = Patience(5, 200, Duration::from_secs(3));

#[derive(Args)]
pub struct Check {
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,
    /// Check that it plays as this level might, in every position
    #[arg(long, value_name = "LEVEL", value_parser = level(), ignore_case = true)]
    like: Option<Level>,
    /// In a game that is too large to exhaust, how many to play against each of four levels
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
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
    pub fn run(self) -> Result<ExitCode> {
        let (start, rules) = (&self.setting.rules, self.setting.rules.rules());
        ensure!(
            self.like.is_none_or(|it| it.plays(rules)),
            "that level does not play {}",
            game_name(rules)
        );
        let mut lineup = Lineup::new(start, self.setting.clock.time, self.like.is_none());
        let is_one = self.players.len() == 1 && !Path::new(&self.players[0]).is_dir();
        let entrants = if is_one {
            vec![lineup.one(&self.players[0])?]
        } else {
            lineup.many(&self.players)?
        };
        let file = Spreadsheet::at(self.csv.as_deref())?;

        let bar = progress(entrants.len() as u64, "checked");
        let findings = entrants.into_par_iter().map(|it| self.examine(it)).inspect(|_| bar.inc(1));
        let findings = findings.collect::<Result<Vec<_>>>()?;
        drop(bar);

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

    fn examine(&self, entrant: Entrant) -> Result<Finding> {
        let (start, finding) = (&self.setting.rules, Finding::new(&entrant.name));
        if self.like.is_none() && Solution::of(start.rules()).is_none() {
            return Ok(finding.of_sample(self.spar(entrant), &self.setting));
        }
        let began = Instant::now();
        let may_go_on = |report: &Report| {
            // Once the bot is beaten, more rounds could only find a shorter way.
            let Patience(least, most, time) =
                if report.is_steady || report.mistake.is_some() { IF_STEADY } else { IF_VARYING };
            report.rounds < least || (report.rounds < most && began.elapsed() < time)
        };
        let report = match self.like {
            Some(level) => check_like(&mut *entrant.seat(), level, start, may_go_on),
            None => check(&mut *entrant.seat(), start, may_go_on),
        };
        Ok(match (report, self.like) {
            (Err(CheckError::Failed(game, fault)), _) => {
                finding.of_fault(&game, &fault, &self.setting)
            }
            (Err(_), _) => bail!(
                "that level searches in {}, so there is no list of its answers to compare with",
                game_name(start.rules())
            ),
            (Ok(report), Some(level)) => finding.of_likeness(&report, level, &self.setting),
            (Ok(report), None) if report.odds.is_some() => finding.of_odds(&report, &self.setting),
            (Ok(report), None) => finding.of_games(&report, &self.setting),
        })
    }

    /// A bot's games against the levels, as entrant 0.
    fn spar(&self, entrant: Entrant) -> Vec<Played> {
        let levels = SPARRING.map(Entrant::from);
        let entrants = Vec::from_iter([entrant].into_iter().chain(levels));
        let against =
            |rival| fixtures(&self.setting.rules, 0, [0, rival], 0).take(self.games as usize);
        play_all(&entrants, (1..entrants.len()).flat_map(against), || ()).collect()
    }
}
