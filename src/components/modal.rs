use yew::prelude::*;
use yew::virtual_dom::ListenerKind::onclose;

use super::controls::{icon_button, send};
use super::glyphs::CLOSE;
use super::tag::{Tag, tag};
use crate::session::Action;

/// A dialog. `browser::screen` opens it once it is on the page.
pub fn modal(title: &'static str, content: Html, on_action: &Callback<Action>) -> Tag {
    let header = tag("header").child(tag("h2").child(title)).child(icon_button(
        CLOSE,
        "Close",
        Some(Action::CloseDialog),
        on_action,
    ));
    // The key makes each kind of dialog open afresh, and so take the focus.
    tag("dialog")
        .key(title)
        .attr("aria-label", title)
        .on(onclose, send(Some(Action::CloseDialog), on_action))
        .child(header)
        .child(content)
}
