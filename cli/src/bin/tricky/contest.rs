//! `tricky match` and `tricky tournament`.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use rand::{Rng, SeedableRng};
use referee::arena::{Entrant, Fixture, Played, pair, play_all};
use referee::bug::Bug;
use referee::protocols::MOST_RUNNING;
use referee::score::Score;
use serde::Serialize;
use serde_json::json;
use tricky_tic_tac_toe::bots::{Dice, Fault};
use tricky_tic_tac_toe::game::{Mark, Record, Square, Tally, Turn};
use tricky_tic_tac_toe::machine::{Solution, pick, roll};

use crate::options::{Setting, seed_or_random};
use crate::output::{counted, game_name, progress, show, show_json};
use crate::players::{Lineup, tell_apart};
use crate::projector::Projector;
use crate::report_file::ReportFile;
use crate::spreadsheet::{Spreadsheet, cell};
use crate::standings::{Standing, Standings, cross_table, write_csv};

#[derive(Args)]
pub struct Match {
    #[arg(value_name = "PLAYER")]
    first: OsString,
    #[arg(value_name = "PLAYER")]
    second: OsString,
    #[command(flatten)]
    contest: Contest,
}

#[derive(Args)]
pub struct Tournament {
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<OsString>,
    /// Write the standings and the cross-table to this file, as CSV
    #[arg(long, value_name = "FILE")]
    standings: Option<PathBuf>,
    /// Write one page with the standings, the cross-table and a replay of every game
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    contest: Contest,
}

#[derive(Args)]
struct Contest {
    /// How many games each two players play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Repeats the dice, the openings and the levels' choices [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Open each pair of games with so many random turns, so that steady bots do not repeat one game
    #[arg(long, value_name = "TURNS", default_value_t = 0)]
    opening: u8,
    /// Write every game to this file, as CSV, with its link
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// List every game, with its link
    #[arg(long)]
    links: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setting: Setting,
}

/// A game, as the CSV and the list have it.
#[derive(Serialize)]
struct Row {
    x: String,
    o: String,
    /// `x`, `o` or `draw`, or `none` if both forfeited.
    result: String,
    turns: usize,
    forfeit: Option<String>,
    link: String,
}

struct Results {
    seed: u64,
    standings: Vec<Standing>,
    /// Only if they were asked for.
    links: Option<Vec<Row>>,
}

impl Match {
    pub fn run(mut self) -> Result<()> {
        let lineup = self.contest.lineup(&[self.first.clone(), self.second.clone()]);
        let mut entrants = [lineup.one(&self.first)?, lineup.one(&self.second)?];
        tell_apart(&mut entrants);
        let file = Spreadsheet::at(self.contest.csv.as_deref())?;
        let results = self.contest.play(&entrants, file, |_| ())?;
        let first = results.standings.iter().find(|it| it.name == entrants[0].name);
        let first = first.context("no game had ended")?;
        let (Score(Tally { wins, draws, losses }), score, margin) =
            (first.total, first.score, first.margin);
        if self.contest.json {
            let Results { seed, standings, links } = &results;
            return show_json(&json!({
                "wins": wins, "draws": draws, "losses": losses, "games": first.total.games(),
                "score": score, "margin": margin, "seed": seed, "players": standings, "links": links,
            }));
        }
        self.contest.show(&results, format!(
            "{} against {}: won {wins}, drew {draws}, lost {losses}.\nIts score is {score:.1}% ± {margin:.1}, with a draw as half a win.",
            entrants[0].name, entrants[1].name,
        ));
        Ok(())
    }
}

impl Tournament {
    pub fn run(mut self) -> Result<()> {
        let games = Spreadsheet::at(self.contest.csv.as_deref())?;
        let table = Spreadsheet::at(self.standings.as_deref())?;
        let page = ReportFile::at(self.html.as_deref(), "html")?;
        let [one, other] = [&games, &table].map(|it| it.as_ref().map(|sheet| &sheet.file));
        ReportFile::ensure_apart([one, other, page.as_ref()])?;
        let lineup = self.contest.lineup(&self.players);
        let entrants = lineup.many(&self.players)?;
        ensure!(entrants.len() > 1, "a tournament needs two players or more");

        let mut projector =
            page.as_ref().map(|_| Projector::new(&entrants, &self.contest.setting.rules.game));
        let results = self.contest.play(&entrants, games, |played| {
            if let Some(projector) = &mut projector {
                projector.add(played);
            }
        })?;
        if let Some(file) = table {
            write_csv(&results.standings, file)?;
        }
        if let Some((file, projector)) = page.zip(projector) {
            file.save(projector.page(&results.standings).as_bytes())?;
        }
        if self.contest.json {
            let Results { seed, standings, links } = &results;
            return show_json(&json!({ "seed": seed, "players": standings, "links": links }));
        }
        self.contest.show(&results, cross_table(&results.standings));
        Ok(())
    }
}

impl Contest {
    fn lineup(&mut self, players: &[OsString]) -> Lineup {
        self.setting.suit(players);
        let Setting { rules, clock, confinement, .. } = &self.setting;
        Lineup::new(&rules.game, clock.time, self.opening == 0, confinement.trust())
    }

    fn play(
        &self,
        entrants: &[Entrant],
        mut file: Option<Spreadsheet>,
        mut watch: impl FnMut(&Played),
    ) -> Result<Results> {
        let (seed, count) = (seed_or_random(self.seed), entrants.len());
        let mut pairings =
            Vec::from_iter((0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])));
        // Two groups play each other out, so that their programs need not be started again and again.
        pairings.sort_by_key(|pairing| pairing.map(|place| place / (MOST_RUNNING / 3)));
        let bar = progress(pairings.len() as u64 * u64::from(self.games), "games");
        let fixtures = pairings.into_iter().flat_map(|it| {
            fixtures(&self.setting.rules.game, self.opening, it, seed).take(self.games as usize)
        });

        crate::interrupt::wind_down_first();
        let (mut standings, mut links) = (Standings::new(entrants), self.links.then(Vec::new));
        for played in play_all(entrants, fixtures, || bar.inc(1)) {
            if let Some(fault) = played.forfeits().find(|it| Bug::is_ours(it)) {
                bail!("{fault}");
            }
            standings.count(&played);
            watch(&played);
            if let Some(file) = &mut file {
                let row = self.row(&played, entrants);
                file.rows.serialize(Row {
                    x: cell(&row.x),
                    o: cell(&row.o),
                    link: cell(&row.link),
                    ..row
                })?;
            }
            if let Some(links) = &mut links {
                links.push(self.row(&played, entrants));
            }
        }
        file.map(Spreadsheet::save).transpose()?;
        if referee::process::is_interrupted() {
            eprintln!("Stopped. These results are of the games that had ended.");
        }
        Ok(Results { seed, standings: standings.ranked(), links })
    }

    fn row(&self, played: &Played, entrants: &[Entrant]) -> Row {
        let cause = |fault: &Fault| fault.to_string().lines().take(1).collect::<String>();
        let causes = Vec::from_iter(played.forfeits().map(cause));
        Row {
            x: entrants[played.players.x].name.clone(),
            o: entrants[played.players.o].name.clone(),
            result: if played.second_forfeit.is_some() {
                "none".into()
            } else {
                played.outcome.to_string()
            },
            turns: played.game.played().len(),
            forfeit: (!causes.is_empty()).then(|| causes.join(" The other side too: ")),
            link: self.setting.site.link_to_end(&played.game, Mark::X),
        }
    }

    fn show(&self, Results { seed, standings, links }: &Results, table: String) {
        for Row { x, o, result, forfeit, link, .. } in links.iter().flatten() {
            let how = if forfeit.is_some() { ", by forfeit" } else { "" };
            show(format!("x: {x}, o: {o}, result: {result}{how}\n  {link}"));
        }
        let (game, games) =
            (game_name(self.setting.rules.game.rules()), counted(self.games.into(), "game"));
        show(format!("{game}: {games} for each two players, with --seed {seed}\n\n{table}"));
        for Standing { name, forfeits, first_fault, .. } in standings {
            if let Some(fault) = first_fault {
                show(format!(
                    "\n{name} forfeited {}. In the first: {fault}",
                    counted((*forfeits).into(), "game")
                ));
            }
        }
    }
}

/// Endless pairs of games. Each two players have dice of their own, or the order of the players
/// would decide who gets the lucky ones.
pub fn fixtures(
    start: &Record,
    opening_turns: u8,
    players: [usize; 2],
    seed: u64,
) -> impl Iterator<Item = Fixture> {
    let mixed = |seed: u64, &place: &usize| Dice::seed_from_u64(seed).next_u64() ^ place as u64;
    let mut dice = Dice::seed_from_u64(players.iter().fold(seed, mixed));
    let next_pair = move || {
        pair(opening(start, opening_turns, &mut dice), players, [dice.next_u64(), dice.next_u64()])
    };
    std::iter::repeat_with(next_pair).flatten()
}

/// Random turns that do not end the game. In a solved game none changes who should win, and in any
/// other none loses at once. It stops early if there is no such turn.
fn opening(start: &Record, turns: u8, dice: &mut Dice) -> Record {
    /// Under lightning, hardly any two moves are worth just the same.
    const CLOSE: f64 = 0.1;
    let mut game = start.clone();
    for _ in 0..turns {
        let position = *game.position();
        let is_fair = |&square: &Square| {
            Solution::of(position.rules()).is_none_or(|solution| {
                let least = solution.odds(&position).value() - CLOSE;
                solution.move_value(&position, square).is_some_and(|it| it.odds.value() > least)
            })
        };
        let goes_on = |&square: &Square| {
            position.play(Turn::new(square)).is_ok_and(|it| it.outcome().is_none())
        };
        let quiet = position.safe_moves().iter().filter(goes_on).filter(is_fair);
        let Some(square) = pick(quiet.collect(), dice) else { break };
        game.play(roll(&position, square, dice).expect("a legal move")).expect("a legal turn");
    }
    game
}
