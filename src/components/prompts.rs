//! The contents of the small dialogs.

use yew::prelude::*;

use super::controls::text_button;
use super::tag::{div, list, tag};
use crate::session::{Action, Game};
use crate::words::scores::matchup;

pub fn confirm_reset(game: &Game, on_action: &Callback<Action>) -> Html {
    let question = format!(
        "This score goes back to zero: {}. Other scores and past games stay.",
        matchup(game)
    );
    let answers = div("buttons")
        .child(text_button("Keep it", Action::CloseDialog, on_action))
        .child(text_button("Reset", Action::ResetScore, on_action).class("primary"));
    list(vec![tag("p").child(question).into(), answers.into()])
}

pub fn copy_by_hand(url: String) -> Html {
    let label = "The browser would not copy the link. Copy it from here:";
    let field = tag("input").attrs(&[("type", "text"), ("id", "link"), ("readonly", "")]);
    list(vec![tag("label").attr("for", "link").child(label).into(), field.value(url).into()])
}
