use yew::prelude::*;

use super::controls::button;
use super::table::{row, table};
use super::tag::Tag;
use crate::session::{Action, Review, mover_of};
use crate::words::numbers::{percent, signed};

/// A long game is listed a page at a time: the one with the turn shown.
const PAGE: usize = 30;

/// The turns, each with its skill and luck, and a button that shows it.
pub fn review_turns(review: &Review, on_action: &Callback<Action>) -> Tag {
    let shown = review.game.cursor();
    let first = shown.saturating_sub(1) / PAGE * PAGE;
    let points = |value| signed(percent(value));
    let mut rows = Vec::new();
    for turn in first..review.turns().min(first + PAGE) {
        let happening = review.game.happening(turn);
        let heading = button(Some(Action::ReviewAt(turn + 1)), on_action)
            .attr_if(turn + 1 == shown, "aria-current", "step")
            .child(format!("{}. {} {}", turn + 1, mover_of(turn), happening.square));
        let mut cells = vec![points(review.skill(turn))];
        if review.has_luck() {
            cells.push(happening.strike.map(|square| square.to_string()).unwrap_or_default());
            cells.push(points(review.luck(turn)));
        }
        cells.push(points(review.values[turn + 1]));
        rows.push(row(heading.into(), cells));
    }
    let headings: &[_] = if review.has_luck() {
        &["Turn", "Skill", "Strike", "Luck", "Total"]
    } else {
        &["Turn", "Skill", "Total"]
    };
    table(headings, rows).class("turns")
}
