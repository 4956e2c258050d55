//! Everyone's results, as a ranking and a cross-table.

use std::collections::BTreeMap;

use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str, style};
use referee::arena::{Entrant, Played};
use referee::score::Score;
use serde::Serialize;
use tricky_tic_tac_toe::game::{Mark, Turn};

use crate::spreadsheet::{Spreadsheet, cell};

/// With more players than this, only the totals have room for their error bars.
const MOST_WITH_BARS: usize = 10;

/// In the entrants' order.
pub struct Standings(Vec<Standing>);

#[derive(Default, Serialize)]
pub struct Standing {
    pub name: String,
    /// Equal scores share a rank.
    pub rank: usize,
    pub score: f64,
    pub margin: f64,
    #[serde(flatten)]
    pub total: Score,
    pub forfeits: u32,
    pub first_fault: Option<String>,
    /// By the other player's name.
    pub against: BTreeMap<String, Score>,
    /// By the other player's name, and whether this one was X.
    #[serde(skip)]
    variety: BTreeMap<(String, bool), Variety>,
}

/// Whether two players' games, with the same sides, have all been one game.
struct Variety {
    first: Vec<Turn>,
    has_varied: bool,
    games: u32,
}

impl Standing {
    /// The error bar of its score against one player, or against all.
    pub fn margin_against(&self, rival: Option<&str>) -> f64 {
        let games = self.variety.iter().filter(|((name, _), _)| rival.is_none_or(|it| it == name));
        let distinct = games.map(|(_, it)| if it.has_varied { it.games } else { 1 }).sum();
        rival.map_or(self.total, |name| self.against[name]).margin_over(distinct)
    }
}

impl Standings {
    pub fn new(entrants: &[Entrant]) -> Self {
        Self(
            entrants
                .iter()
                .map(|it| Standing { name: it.name.clone(), ..Standing::default() })
                .collect(),
        )
    }

    pub fn count(&mut self, played: &Played) {
        for side in [Mark::X, Mark::O] {
            let rival = self.0[played.players[side.other()]].name.clone();
            let standing = &mut self.0[played.players[side]];
            let (outcome, turns) = (played.outcome_for(side), played.game.played());
            standing.total.count(outcome, side);
            standing.against.entry(rival.clone()).or_default().count(outcome, side);
            let fresh = || Variety { first: turns.into(), has_varied: false, games: 0 };
            let variety = standing.variety.entry((rival, side == Mark::X)).or_insert_with(fresh);
            (variety.has_varied, variety.games) =
                (variety.has_varied || variety.first != turns, variety.games + 1);
            if let Some(fault) = played.fault_of(side) {
                standing.forfeits += 1;
                standing.first_fault.get_or_insert_with(|| fault.to_string());
            }
        }
    }

    /// The best first. After Ctrl+C, some may have played no game, and they are left out.
    pub fn ranked(mut self) -> Vec<Standing> {
        self.0.retain(|it| it.total.games() > 0);
        let scores = Vec::from_iter(self.0.iter().map(|it| it.total.percent()));
        for it in &mut self.0 {
            (it.score, it.margin) = (it.total.percent(), it.margin_against(None));
            it.rank = 1 + scores.iter().filter(|&&other| other > it.score).count();
        }
        self.0.sort_by_key(|it| it.rank);
        self.0
    }
}

pub fn cross_table(standings: &[Standing]) -> String {
    let head = ["Rank", "Player", "Score", "Won / drawn / lost", "#"].map(String::from);
    let mut rows = vec![Vec::from_iter(
        head.into_iter().chain((1..=standings.len()).map(|it| it.to_string())),
    )];
    for (number, standing) in (1..).zip(standings) {
        let Standing { rank, name, score, margin, total, against, .. } = standing;
        let own = [
            format!("{rank}"),
            name.clone(),
            format!("{score:.1}% ± {margin:4.1}"),
            total.to_string(),
            format!("{number}"),
        ];
        let versus = standings.iter().map(|rival| match against.get(&rival.name) {
            Some(it) if standings.len() <= MOST_WITH_BARS => {
                format!("{:.0}±{:.0}", it.percent(), standing.margin_against(Some(&rival.name)))
            }
            Some(it) => format!("{:.0}", it.percent()),
            None => "-".into(),
        });
        rows.push(own.into_iter().chain(versus).collect());
    }
    let width =
        |column: usize| rows.iter().map(|row| measure_text_width(&row[column])).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows[0].len()).map(width));
    let line = |row: &Vec<String>| {
        let padded = row.iter().enumerate().map(|(column, text)| {
            pad_str(
                text,
                widths[column],
                if column == 1 { Alignment::Left } else { Alignment::Right },
                None,
            )
        });
        Vec::from_iter(padded).join("  ")
    };
    format!(
        "{}\n{}\n\nEach cell is its row's score against the player of that number, in percent. A draw is half a win.",
        style(line(&rows[0])).bold(),
        Vec::from_iter(rows[1..].iter().map(line)).join("\n"),
    )
}

pub fn write_csv(standings: &[Standing], mut file: Spreadsheet) -> Result<()> {
    let head = ["rank", "player", "score", "margin", "wins", "draws", "losses", "forfeits"]
        .map(String::from);
    file.rows.write_record(head.into_iter().chain(standings.iter().map(|it| cell(&it.name))))?;
    for Standing { rank, name, score, margin, total, forfeits, against, .. } in standings {
        let own = [rank.to_string(), cell(name), format!("{score:.1}"), format!("{margin:.1}")];
        let counts =
            [total.0.wins, total.0.draws, total.0.losses, *forfeits].map(|it| it.to_string());
        let versus = standings.iter().map(|rival| {
            against.get(&rival.name).map_or(String::new(), |it| format!("{:.1}", it.percent()))
        });
        file.rows.write_record(own.into_iter().chain(counts).chain(versus))?;
    }
    file.save()
}
