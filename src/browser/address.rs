//! Keeps the game's link in the address, and notices links pasted there.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsValue;
use yew::Callback;

use crate::session::{Action, Session};

const RETRY_MS: u32 = 1000;

pub struct Address {
    retry: Option<Timeout>,
    _listener: EventListener,
}

impl Address {
    pub fn watch(on_action: Callback<Action>) -> Self {
        let listener = EventListener::new(&window(), "hashchange", move |_| on_action.emit(link()));
        Self { retry: None, _listener: listener }
    }

    /// Browsers limit how often the address may change, by throwing or by
    /// ignoring the call. Then it is tried again later.
    pub fn show(&mut self, session: &Session, on_action: &Callback<Action>) {
        let wanted = url(session);
        if href() != wanted {
            let history = window().history();
            let _ =
                history.and_then(|h| h.replace_state_with_url(&JsValue::NULL, "", Some(&wanted)));
        }
        self.retry = (href() != wanted).then(|| super::later(RETRY_MS, Action::Refresh, on_action));
    }
}

/// The action that opens the link in the address, if there is one.
pub fn link() -> Action {
    let hash = window().location().hash().unwrap_or_default();
    if hash.is_empty() { Action::Refresh } else { Action::OpenLink(hash) }
}

/// The whole address of the game on the board.
pub fn url(session: &Session) -> String {
    format!("{}#{}", href().split('#').next().unwrap_or_default(), session.link())
}

fn href() -> String {
    window().location().href().unwrap_or_default()
}
