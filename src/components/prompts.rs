//! The contents of the small dialogs.

use yew::prelude::*;

use super::controls::button;
use crate::session::{Action, Game};
use crate::words::scores::matchup;

pub fn confirm_reset(game: &Game, on_action: &Callback<Action>) -> Html {
    html! {
        <>
            <p>{ format!("This score goes back to zero: {}. Other scores and past games stay.", matchup(game)) }</p>
            <div class="buttons">
                { button("", None, "Keep it", Some(Action::CloseDialog), on_action) }
                { button("primary", None, "Reset", Some(Action::ResetScore), on_action) }
            </div>
        </>
    }
}

/// The dialog selects the link as it opens.
pub fn copy_by_hand(url: String) -> Html {
    html! {
        <>
            <label for="link">{ "The browser would not copy the link. Copy it from here:" }</label>
            <input type="text" id="link" readonly=true value={url} />
        </>
    }
}
