//! The sheets, the review and all else that the first move does not need. web/files.js loads it.

use tricky_tic_tac_toe::extras_app;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Function;
use yew::Callback;

/// Shows what `text` asks for. Actions for the page go to `tell_page`.
#[wasm_bindgen]
pub fn brief(text: String, tell_page: Function) {
    let tell_page = move |action: String| drop(tell_page.call1(&JsValue::NULL, &action.into()));
    extras_app::brief(text, Callback::from(tell_page));
}

fn main() {}
