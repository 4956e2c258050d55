use tricky_tic_tac_toe::game::Mark;
use tricky_tic_tac_toe::machine::Odds;
use yew::prelude::*;

use crate::words::numbers::percent;

/// The position's odds. X is always on the left, so the bar does not flip each turn.
pub fn odds_bar(movers_odds: Odds, to_move: Mark) -> Html {
    let odds = if to_move == Mark::X { movers_odds } else { movers_odds.reversed() };
    let (x, o) = (percent(odds.win()), percent(odds.loss()));
    let draw = (100 - x - o).max(0);
    let parts = [("x", "X wins", 0, x), ("draw", "Draw", x, draw), ("o", "O wins", x + draw, o)];
    html! {
        <figure class="odds">
            <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
                for (class, _, start, width) in parts {
                    <path {class} d={format!("M{start} 0h{width}v1H{start}z")} />
                }
            </svg>
            <p>
                for (class, label, _, share) in parts {
                    <b {class}>{ format!("{label} {share}% ") }</b>
                }
            </p>
            <figcaption>{ "Assumes perfect play from both sides." }</figcaption>
        </figure>
    }
}
