//! Hands text to the clipboard, or to the system's share sheet.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;
use web_sys::js_sys::{Error, Promise};
use yew::Callback;

use super::address;
use crate::model::{Action, Channel};

// The web-sys bindings assume that these exist. Outside HTTPS they do not.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &ShareData) -> Result<Promise, JsValue>;
}

/// With no share sheet it copies. If the browser refuses, all of it is shown, to be copied by hand.
pub fn send(text: &str, link: &str, channel: Channel, on_action: Callback<Action>) {
    let with_text = |link: &str| format!("{text} {link}").trim_start().to_owned();
    let Some(url) = address::public_url(link) else {
        let message = with_text(&format!("#{link}"));
        return report(write_text(&message), Channel::Code, message, on_action);
    };
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(&url);
    let shared = (channel == Channel::ShareSheet).then(|| share(&data).ok()).flatten();
    let used = if shared.is_some() { Channel::ShareSheet } else { Channel::Clipboard };
    let sending = shared.map_or_else(|| write_text(&with_text(&url)), Ok);
    report(sending, used, with_text(&url), on_action);
}

pub fn copy(text: String, on_action: Callback<Action>) {
    report(write_text(&text), Channel::Clipboard, text, on_action);
}

fn report(
    sending: Result<Promise, JsValue>,
    used: Channel,
    text: String,
    on_action: Callback<Action>,
) {
    spawn_local(async move {
        match async { JsFuture::from(sending?).await }.await {
            Ok(_) => on_action.emit(Action::Sent(used)),
            // Closing the share sheet is no failure.
            Err(error) if error.unchecked_ref::<Error>().name() == "AbortError" => {}
            Err(_) => on_action.emit(Action::NotSent(text)),
        }
    });
}
