//! Keeps the game's link in the address, and notices links pasted there.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsValue;
use yew::Callback;

use crate::session::Action;

const RETRY_MS: u32 = 1000;

pub struct Address {
    retry: Option<Timeout>,
    _listener: EventListener,
}

impl Address {
    /// `on_change` gets `None` when the fragment is emptied.
    pub fn watch(on_change: Callback<Option<Action>>) -> Self {
        let listener =
            EventListener::new(&window(), "hashchange", move |_| on_change.emit(Self::link()));
        Self { retry: None, _listener: listener }
    }

    /// The action that opens the link in the address, if there is one.
    pub fn link() -> Option<Action> {
        let hash = hash();
        (!hash.is_empty()).then_some(Action::OpenLink(hash))
    }

    /// Browsers limit how often the address may change, by throwing or by
    /// ignoring the call. Then `on_retry` asks for another try later.
    pub fn show(&mut self, fragment: &str, on_retry: Callback<()>) {
        let wanted = format!("#{fragment}");
        if hash() != wanted {
            let history = window().history();
            let _ =
                history.and_then(|h| h.replace_state_with_url(&JsValue::NULL, "", Some(&wanted)));
        }
        self.retry = (hash() != wanted).then(|| Timeout::new(RETRY_MS, move || on_retry.emit(())));
    }
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}
