use yew::prelude::*;

use super::icons::{self, BOLT, icon};
use super::text;
use crate::game::Events;
use crate::model::Game;

/// Two rows of six.
const SLOTS: usize = 12;

/// The latest moves, for a screen with room beside the board. The status has read them out.
pub fn last_moves(game: &Game) -> Html {
    let played = &game.record.events()[..game.cursor()];
    // A whole row leaves at a time, so that each move keeps its column.
    let gone = played.len().saturating_sub(SLOTS).next_multiple_of(SLOTS / 2);
    let slot = |nth| html! { <li>{ played.get(gone + nth).map(turn) }</li> };
    html! {
        <ol class={classes!("last-moves", played.is_empty().then_some("none"))} aria-hidden="true">
            { for (0..SLOTS).map(slot) }
        </ol>
    }
}

fn turn(events: &Events) -> Html {
    html! {
        <>
            { icons::mark(events.mover, "") }
            { text(events.placed.to_string()) }
            if events.cleared.is_some() {
                { icon(BOLT, "logo") }
            }
        </>
    }
}
