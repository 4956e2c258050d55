use tricky_tic_tac_toe::game::Mark;
use tricky_tic_tac_toe::machine::Odds;

use super::tag::{Tag, tag};
use crate::words::numbers::percent;

/// The position's odds. X is always on the left, so the bar does not flip each turn.
pub fn odds_bar(movers_odds: Odds, to_move: Mark) -> Tag {
    let odds = if to_move == Mark::X { movers_odds } else { movers_odds.reversed() };
    let (x, o) = (percent(odds.win()), percent(odds.loss()));
    let draw = (100 - x - o).max(0);
    let mut bar = tag("svg").attrs(&[("viewBox", "0 0 100 1"), ("preserveAspectRatio", "none")]);
    let (mut legend, mut start) = (tag("p"), 0);
    for (class, label, share) in [("x", "X wins", x), ("draw", "Draw", draw), ("o", "O wins", o)] {
        let outline = format!("M{start} 0h{share}v1H{start}z");
        bar = bar.child(tag("path").class(class).attr("d", outline));
        legend = legend.child(tag("b").class(class).changing_text(format!("{label} {share}% ")));
        start += share;
    }
    tag("figure")
        .class("odds")
        .child(bar.decorative())
        .child(legend)
        .child(tag("figcaption").child("Assumes perfect play from both sides."))
}
