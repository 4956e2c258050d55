use yew::prelude::*;

use super::controls::{button, text_button};
use super::tag::{Tag, div, tag};
use crate::session::{Action, Game, Tally};
use crate::words::scores::{matchup, tally_labels};

/// The score that the game on the board counts towards.
pub fn score_card(game: &Game, tally: Tally, on_action: &Callback<Action>) -> Tag {
    let mut counts = tag("dl");
    for (&label, count) in tally_labels(game).iter().zip(&tally) {
        let pair = tag("div").child(tag("dt").child(label));
        counts = counts.child(pair.child(tag("dd").changing_text(count.to_string())));
    }
    let reset = (tally != Tally::default()).then_some(Action::AskToResetScore);
    let buttons = div("buttons")
        .child(text_button("Past games", Action::ShowPastGames, on_action))
        .child(button(reset, on_action).child("Reset score"));
    div("card score")
        .child(tag("h2").child("Score ").child(tag("small").child(matchup(game))))
        .child(counts)
        .child(buttons)
}
