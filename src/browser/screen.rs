//! What markup alone cannot do: open dialogs, move the focus, and empty a field.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};

use crate::session::Session;

#[derive(Default)]
pub struct Screen {
    typed_moves: u32,
    /// What had the focus before a dialog took it.
    opener: Option<HtmlElement>,
}

impl Screen {
    /// Call it once `session` has been drawn.
    pub fn follow(&mut self, session: &Session) {
        if self.typed_moves != session.typed_moves {
            self.typed_moves = session.typed_moves;
            find::<HtmlInputElement>("#move").inspect(|field| field.set_value(""));
        }
        if let Some(dialog) = find::<HtmlDialogElement>("dialog:not([open])") {
            self.opener = self.opener.take().or_else(|| find(":focus"));
            let _ = dialog.show_modal();
            focus("dialog input");
            find::<HtmlInputElement>("dialog input").inspect(|field| field.select());
        } else if let Some(opener) = self.opener.take_if(|_| session.dialog.is_none()) {
            let _ = opener.focus();
        }
    }
}

pub fn typed_move() -> String {
    find::<HtmlInputElement>("#move").map(|field| field.value()).unwrap_or_default()
}

pub fn focus(selector: &str) {
    let _ = find::<HtmlElement>(selector).map(|element| element.focus());
}

pub fn find<T: JsCast>(selector: &str) -> Option<T> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}
