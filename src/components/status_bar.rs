use tricky_tic_tac_toe::game::{Outcome, Position};
use tricky_tic_tac_toe::notation::Players;
use yew::prelude::*;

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
    let mut sentences: Vec<_> =
        recent.iter().map(|turn| status::happening(*players, turn)).collect();
    if let Some(notice) = notice {
        sentences = vec![status::notice(*notice)];
    }
    // The turn is in the key because the same words can be news again.
    let turn = recent.first().map_or(0, |happening| happening.turn);
    let keyed =
        |text: &String| html! { <span key={format!("{turn}{text}")}>{ format!("{text} ") }</span> };
    let colour = match position.outcome() {
        Some(Outcome::Won(winner)) => winner.name(),
        Some(_) => "draw",
        None => position.to_move().name(),
    };
    html! {
        <div class="status" role="status" aria-atomic="false">
            <p>{ for sentences.iter().map(keyed) }</p>
            <p class={format!("headline {colour}")}>{ for [keyed(headline)] }</p>
        </div>
    }
}
