use tricky_tic_tac_toe::game::Mark;

use super::tag::{Tag, div, tag};
use crate::session::Review;
use crate::words::numbers::percent;

const WIDTH: usize = 1000;
/// A longer game is sampled, as more points would not show.
const MOST_POINTS: usize = 250;

/// Who was ahead after each turn, with the turn shown picked out.
pub fn review_graph(review: &Review) -> Tag {
    let turns = review.turns();
    let point =
        |turn: usize| format!("{} {} ", turn * WIDTH / turns, -percent(review.values[turn]));
    let mut line = String::from("M");
    let points = turns.min(MOST_POINTS);
    for index in 0..=points {
        line += &point(index * turns / points);
    }
    let path = |class, outline: String| tag("path").class(class).attr("d", outline);
    let picture = tag("svg")
        .attrs(&[("viewBox", "0 -100 1000 200"), ("preserveAspectRatio", "none")])
        .child(path("axis", format!("M0 0H{WIDTH}")))
        .child(path("area", format!("{line}V0H0z")))
        .child(path("line", line))
        .child(path("shown", format!("M{}h0", point(review.game.cursor()))));
    let ahead = |side: Mark| tag("small").class(side.name()).child(format!("{side} ahead"));
    div("graph")
        .attr("role", "img")
        .attr("aria-label", "Graph of who was ahead. The list of turns has the figures.")
        .child(ahead(review.game.viewer()))
        .child(picture)
        .child(ahead(review.game.viewer().other()))
}
