use yew::prelude::*;

use super::controls::button;
use super::table::table;
use crate::session::{Action, Review, mover_of};
use crate::words::numbers::{percent, signed};

/// A long game is listed a page at a time: the one with the turn shown.
const PAGE: usize = 30;

/// The turns, each with its skill and luck, and a button that shows it.
pub fn review_turns(review: &Review, on_action: &Callback<Action>) -> Html {
    let shown = review.game.cursor();
    let first = shown.saturating_sub(1) / PAGE * PAGE;
    let row = |turn: usize| {
        let happening = review.game.happening(turn);
        let label = format!("{}. {} {}", turn + 1, mover_of(turn), happening.square);
        let class = if turn + 1 == shown { "shown" } else { "" };
        vec![
            button(class, None, &label, Some(Action::ReviewAt(turn + 1)), on_action),
            happening.strike.map(|square| square.to_string()).unwrap_or_default().into(),
            signed(percent(review.skill(turn))).into(),
            signed(percent(review.luck(turn))).into(),
            signed(percent(review.values[turn + 1])).into(),
        ]
    };
    let rows = (first..review.turns().min(first + PAGE)).map(row).collect();
    table("turns", &["Turn", "Strike", "Skill", "Luck", "Total"], rows)
}
