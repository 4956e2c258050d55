use yew::prelude::*;

use super::controls::icon_button;
use super::glyphs::CLOSE;
use super::tag::{Tag, div, tag};
use crate::session::Action;

pub fn alert(text: String, on_action: &Callback<Action>) -> Tag {
    div("alert")
        .child(tag("p").attrs(&[("role", "alert"), ("id", "problem")]).child(text))
        .child(icon_button(CLOSE, "Dismiss", Some(Action::DismissProblem), on_action))
}
