//! Hands the game's link to the clipboard, or to the system's share sheet.

use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Object, Promise, Reflect};
use yew::Callback;

use crate::session::{Action, Channel};

// The web-sys bindings assume that these exist. Outside HTTPS they do not.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &Object) -> Result<Promise, JsValue>;
}

pub struct Sharer {
    on_copied: Closure<dyn FnMut(JsValue)>,
    on_shared: Closure<dyn FnMut(JsValue)>,
    on_refused: Closure<dyn FnMut(JsValue)>,
    on_action: Callback<Action>,
}

impl Sharer {
    pub fn new(on_action: &Callback<Action>) -> Self {
        let sends = |action: Option<Action>| {
            let on_action = on_action.clone();
            Closure::new(move |reason: JsValue| {
                let name = Reflect::get(&reason, &"name".into()).ok().and_then(|n| n.as_string());
                // Closing the share sheet is no failure.
                if let Some(action) = &action
                    && name.as_deref() != Some("AbortError")
                {
                    on_action.emit(action.clone());
                }
            })
        };
        Self {
            on_copied: sends(Some(Action::LinkCopied)),
            on_shared: sends(None),
            on_refused: sends(Some(Action::ShowLink)),
            on_action: on_action.clone(),
        }
    }

    /// If the browser refuses, the link is shown, to be copied by hand.
    pub fn send(&self, url: &str, channel: Channel) {
        let (sent, on_done) = match channel {
            Channel::Clipboard => (write_text(url), &self.on_copied),
            Channel::ShareSheet => {
                let data = Object::new();
                let _ = Reflect::set(&data, &"url".into(), &url.into());
                (share(&data), &self.on_shared)
            }
        };
        match sent {
            Ok(promise) => drop(promise.then2(on_done, &self.on_refused)),
            Err(_) => self.on_action.emit(Action::ShowLink),
        }
    }
}

pub fn has_share_sheet() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}
