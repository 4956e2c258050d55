//! A tournament as one page, for a class to look at together.

use maud::{PreEscaped, html};
use referee::arena::{Entrant, Played};
use serde::Serialize;
use serde_json::json;
use tricky_tic_tac_toe::game::{Events, Position, Record};

use crate::output::{game_name, result};
use crate::page::{board, page};
use crate::standings::Standing;

pub struct Projector {
    names: Vec<String>,
    start: Position,
    games: Vec<Replay>,
}

/// A game, as `replay.js` reads it.
#[derive(Serialize)]
struct Replay {
    x: usize,
    o: usize,
    result: String,
    turns: Vec<String>,
}

impl Projector {
    pub fn new(entrants: &[Entrant], start: &Record) -> Self {
        Self {
            names: entrants.iter().map(|it| it.name.clone()).collect(),
            start: *start.start(),
            games: Vec::new(),
        }
    }

    pub fn add(&mut self, played: &Played) {
        let turn = |it: &Events| {
            let squares = [Some(it.placed), it.vanished, it.struck].into_iter().flatten();
            Vec::from_iter(squares.map(|square| square.to_string())).join("-")
        };
        let result = match (&played.forfeit, &played.second_forfeit) {
            (_, Some(_)) => "Both forfeit.".into(),
            (Some(_), _) => format!("{} forfeits.", played.game.position().to_move()),
            (None, _) => result(played.outcome),
        };
        let turns = played.game.events().iter().map(turn).collect();
        self.games.push(Replay { x: played.players.x, o: played.players.o, result, turns });
    }

    pub fn page(&self, standings: &[Standing]) -> String {
        let place =
            |it: &Standing| self.names.iter().position(|name| *name == it.name).unwrap_or_default();
        let data = json!({ "names": self.names, "first": self.start.to_move().name(), "games": self.games });
        // No name can end the element that the data is in.
        let data = data.to_string().replace('<', "\\u003c");
        let body = html! {
            p { "Each button has its row's score against the player of that number, in percent. Press it to see their games. A draw is half a win." }
            table.standings {
                tr {
                    th { "Rank" } th { "Player" } th { "Score" } th { "Won / drawn / lost" } th { "#" }
                    @for (number, rival) in (1..).zip(standings) { th title=(rival.name) { (number) } }
                }
                @for (number, own) in (1..).zip(standings) {
                    tr {
                        td { (own.rank) }
                        th scope="row" { bdi { (own.name) } }
                        td { (format!("{:.1}% ± {:.1}", own.score, own.margin)) }
                        td { (own.total) }
                        th { (number) }
                        @for rival in standings {
                            td {
                                @if let Some(score) = own.against.get(&rival.name) {
                                    button data-players=(format!("{} {}", place(own), place(rival))) title=(rival.name) {
                                        (format!("{:.0}", score.percent()))
                                    }
                                }
                            }
                        }
                    }
                }
            }
            dialog style=(format!("--size: {}", self.start.rules().size())) {
                select aria-label="Game" {}
                (board(&self.start, None))
                output {}
                form method="dialog" {
                    button type="button" data-step="-1" { "Back" } " "
                    input type="range" min="0" aria-label="Turn"; " "
                    button type="button" data-step="1" { "Next" } " "
                    button { "Close" }
                }
            }
            script #games type="application/json" { (PreEscaped(data)) }
            script type="module" { (PreEscaped(include_str!("../../../pages/replay.js"))) }
        };
        page(&format!("A tournament of {}", game_name(self.start.rules())), body)
    }
}
