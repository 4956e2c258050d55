use yew::prelude::*;
use yew::virtual_dom::ListenerKind::onsubmit;

use super::tag::{Tag, tag};
use crate::browser::screen;
use crate::session::Action;

/// Takes a typed move. Refused text stays, to be corrected.
pub fn move_field(is_refused: bool, on_action: &Callback<Action>) -> Tag {
    let on_action = on_action.clone();
    let on_submit = Callback::from(move |event: Event| {
        event.prevent_default();
        on_action.emit(Action::Type(screen::typed_move()));
    });
    let input = tag("input")
        .attrs(&[
            ("type", "text"),
            ("id", "move"),
            ("name", "move"),
            ("placeholder", "2 3 or c2"),
            ("autocomplete", "off"),
            ("autocapitalize", "off"),
            ("spellcheck", "false"),
        ])
        .attr_if(is_refused, "aria-invalid", "true")
        .attr_if(is_refused, "aria-describedby", "problem");
    tag("form")
        .class("move-field")
        .on(onsubmit, on_submit)
        .child(tag("label").attr("for", "move").child("Type a move"))
        .child(input)
        .child(tag("button").child("Play"))
}
