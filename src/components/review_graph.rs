use std::fmt::Write;

use yew::prelude::*;

use crate::session::Review;
use crate::words::numbers::percent;

const WIDTH: usize = 1000;
/// A longer game is sampled, as more points would not show.
const MOST_POINTS: usize = 250;

/// Who was ahead after each turn, with the turn shown picked out.
pub fn review_graph(review: &Review) -> Html {
    let turns = review.turns();
    let point = |turn: usize| format!("{} {}", turn * WIDTH / turns, -percent(review.values[turn]));
    let mut line = String::from("M");
    for turn in (0..turns).step_by(turns.div_ceil(MOST_POINTS)).chain([turns]) {
        let _ = write!(line, "{} ", point(turn));
    }
    let (viewer, rival) = (review.game.viewer(), review.game.viewer().other());
    let paths = [
        ("axis", format!("M0 0H{WIDTH}")),
        ("area", format!("{line}V0H0z")),
        ("line", line),
        ("shown", format!("M{}h0", point(review.game.cursor()))),
    ];
    html! {
        <div class="graph" role="img" aria-label="Graph of who was ahead. The list of turns has the figures.">
            <small class={viewer.name()}>{ format!("{viewer} ahead") }</small>
            <svg viewBox="0 -100 1000 200" preserveAspectRatio="none">
                for (class, d) in paths { <path {class} {d} /> }
            </svg>
            <small class={rival.name()}>{ format!("{rival} ahead") }</small>
        </div>
    }
}
