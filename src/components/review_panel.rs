use yew::prelude::*;

use super::Board;
use super::controls::{icon_button, text_button};
use super::glyphs::{BACK, FORWARD};
use super::review_graph::review_graph;
use super::review_turns::review_turns;
use super::table::{row, table};
use super::tag::{Tag, div, list, tag};
use crate::session::{Action, Review};
use crate::words::numbers::signed;
use crate::words::review::{caption, ledger_rows, scale, summary};

pub fn review_panel(review: &Review, on_action: &Callback<Action>) -> Html {
    let position = *review.game.position();
    let last_turn = review.game.cursor().checked_sub(1);
    let recent = Vec::from_iter(last_turn.map(|turn| review.game.happening(turn)));
    let replay = tag("div")
        .child(html! { <Board {position} {recent} hints={Vec::new()} is_waiting=false on_action={None} /> })
        .child(tag("p").class("caption").attr("aria-live", "polite").child(caption(review)))
        .child(stepper(review, on_action))
        .maybe(review.is_ready().then(|| review_graph(review)));
    let figures = || {
        tag("div")
            .child(review_turns(review, on_action))
            .child(ledger(review))
            .child(tag("small").child(scale(review)))
    };
    list(vec![
        tag("p").class("summary").child(summary(review)).into(),
        replay.into(),
        review.is_ready().then(figures).map(Html::from).unwrap_or_default(),
    ])
}

fn stepper(review: &Review, on_action: &Callback<Action>) -> Tag {
    let shown = review.game.cursor();
    let previous = shown.checked_sub(1).map(Action::ReviewAt);
    let next = (shown < review.turns()).then_some(Action::ReviewAt(shown + 1));
    div("stepper")
        .child(icon_button(BACK, "Previous turn", previous, on_action))
        .child(text_button("Try this turn again", Action::TryAgain, on_action).class("primary"))
        .child(icon_button(FORWARD, "Next turn", next, on_action))
}

fn ledger(review: &Review) -> Tag {
    let mut rows = Vec::new();
    for (label, points) in ledger_rows(review) {
        rows.push(row(label.into(), vec![signed(points)]));
    }
    table(&["Where it came from", "Points"], rows).class("ledger")
}
