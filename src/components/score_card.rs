use yew::prelude::*;

use super::controls::button;
use crate::session::{Action, Game, Tally};
use crate::words::scores::{matchup, tally_labels};

/// The score that the game on the board counts towards.
pub fn score_card(game: &Game, tally: Tally, on_action: &Callback<Action>) -> Html {
    let reset = (tally != Tally::default()).then_some(Action::AskToResetScore);
    html! {
        <div class="card score">
            <h2>{ "Score " }<small>{ matchup(game) }</small></h2>
            <dl>
                for (label, count) in tally_labels(game).into_iter().zip(tally) {
                    <div><dt>{ label }</dt><dd>{ count.to_string() }</dd></div>
                }
            </dl>
            <div class="buttons">
                { button("", None, "Past games", Some(Action::ShowPastGames), on_action) }
                { button("", None, "Reset score", reset, on_action) }
            </div>
        </div>
    }
}
