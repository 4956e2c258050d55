use yew::prelude::*;

use super::controls::button;
use crate::session::{Action, Game};
use crate::words::scores::{ending, matchup};

/// Each game can be reviewed, and an unfinished one taken up again.
pub fn past_games(games: &[&Game], on_action: &Callback<Action>) -> Html {
    html! {
        if games.is_empty() {
            <p>{ "Your last 50 games will be kept here." }</p>
        } else {
            <ol>
                for &game in games {
                    <li>
                        <p><b>{ ending(game) }</b><small>{ matchup(game) }</small></p>
                        if game.outcome().is_none() {
                            { button("primary", None, "Continue", Some(Action::Resume(game.id)), on_action) }
                        }
                        { button("", None, "Review", Some(Action::ReviewPast(game.id)), on_action) }
                    </li>
                }
            </ol>
        }
    }
}
