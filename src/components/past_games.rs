use yew::prelude::*;

use super::controls::text_button;
use super::tag::tag;
use crate::session::{Action, Game};
use crate::words::scores::{ending, matchup};

/// Each game can be reviewed, and an unfinished one taken up again.
pub fn past_games(games: &[&Game], on_action: &Callback<Action>) -> Html {
    if games.is_empty() {
        return tag("p").child("Your last 50 games will be kept here.").into();
    }
    let mut items = tag("ol");
    for game in games {
        let title = tag("p").child(tag("b").child(ending(game)));
        let resume = || text_button("Continue", Action::Resume(game.id), on_action);
        let item = tag("li")
            .child(title.child(tag("small").child(matchup(game))))
            .maybe(game.outcome().is_none().then(resume))
            .child(text_button("Review", Action::ReviewPast(game.id), on_action));
        items = items.child(item);
    }
    items.into()
}
