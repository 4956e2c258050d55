use tricky_tic_tac_toe::game::{Outcome, Position};
use tricky_tic_tac_toe::notation::Players;
use yew::prelude::*;

use super::tag::{div, list, tag};
use crate::session::{Happening, Notice};
use crate::words::status;

#[derive(Properties, PartialEq)]
pub struct StatusBarProps {
    pub position: Position,
    pub players: Players,
    pub recent: Vec<Happening>,
    pub notice: Option<Notice>,
    pub headline: String,
}

/// Screen readers hear only what is added, and each sentence is keyed by its
/// text, so nothing is announced twice.
#[component]
pub fn StatusBar(props: &StatusBarProps) -> Html {
    let StatusBarProps { position, players, recent, notice, headline } = props;
    // The turn is in the key because the same words can be news again.
    let turn = recent.first().map_or(0, |happening| happening.turn);
    let sentence = |text: &str| -> Html {
        tag("span").key(&format!("{turn}{text}")).child(format!("{text} ")).into()
    };
    let news = match notice {
        Some(notice) => vec![sentence(&status::notice(*notice))],
        None if recent.is_empty() => {
            Vec::from_iter(status::goal(position.rules()).as_deref().map(sentence))
        }
        None => recent.iter().map(|turn| sentence(&status::happening(*players, turn))).collect(),
    };
    let colour = match position.outcome() {
        Some(Outcome::Won(winner)) => winner.name(),
        Some(_) => "draw",
        None => position.to_move().name(),
    };
    div("status")
        .attrs(&[("role", "status"), ("aria-atomic", "false")])
        .child(tag("p").child(list(news)))
        .child(tag("p").attr("class", format!("headline {colour}")).child(sentence(headline)))
        .into()
}
