use yew::prelude::*;

use super::Board;
use super::controls::button;
use super::glyphs::{BACK, FORWARD};
use super::review_graph::review_graph;
use super::review_turns::review_turns;
use super::table::table;
use crate::session::{Action, Review};
use crate::words::numbers::signed;
use crate::words::review::{caption, ledger_rows, scale, summary};

pub fn review_panel(review: &Review, on_action: &Callback<Action>) -> Html {
    let shown = review.game.cursor();
    let recent: Vec<_> =
        shown.checked_sub(1).map(|turn| review.game.happening(turn)).into_iter().collect();
    let previous = shown.checked_sub(1).map(Action::ReviewAt);
    let next = (shown < review.turns()).then_some(Action::ReviewAt(shown + 1));
    let ledger = ledger_rows(review).into_iter();
    let ledger = ledger.map(|(label, points)| vec![label.into(), signed(points).into()]).collect();

    html! {
        <>
            <p class="summary">{ summary(review) }</p>
            <div>
                <Board position={*review.game.position()} {recent} hints={Vec::new()} is_waiting=false on_action={None} />
                <p class="caption" aria-live="polite">{ caption(review) }</p>
                <div class="stepper">
                    { button("bare", Some(BACK), "Previous turn", previous, on_action) }
                    { button("primary", None, "Try this turn again", Some(Action::TryAgain), on_action) }
                    { button("bare", Some(FORWARD), "Next turn", next, on_action) }
                </div>
                { review_graph(review) }
            </div>
            <div>
                { review_turns(review, on_action) }
                { table("ledger", &["Where it came from", "Points"], ledger) }
                <small>{ scale(review) }</small>
            </div>
        </>
    }
}
