//! Remote play, as a web worker. web/sockets.js loads it, and has the sockets.

use std::cell::RefCell;

use js_sys::{Date, Function};
use tricky_tic_tac_toe::remote::{Client, Input, Output};
use wasm_bindgen::prelude::*;

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::new(Client::new(|| {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("the browser has a random source");
        bytes
    }));
}

/// Takes in one happening, and calls `send` with each message and the relay that it is
/// for, which is -1 for the page. It says whether this relay should be tried afresh.
#[wasm_bindgen]
pub fn hear(kind: &str, relay: usize, text: String, send: &Function) -> Result<bool, JsValue> {
    let input = match kind {
        "page" => Input::Page(serde_json::from_str(&text).map_err(JsError::from)?),
        "open" => Input::Opened(relay),
        "message" => Input::Heard(relay, text),
        _ => Input::Closed(relay),
    };
    for output in CLIENT.with_borrow_mut(|client| client.hear(input, (Date::now() / 1000.0) as u64))
    {
        let (to, text) = match output {
            Output::Page(update) => (-1, serde_json::to_string(&update).map_err(JsError::from)?),
            Output::Relay(relay, text) => (relay as i32, text),
        };
        send.call2(&JsValue::NULL, &text.into(), &to.into())?;
    }
    Ok(CLIENT.with_borrow(|client| client.is_refused_by(relay)))
}

fn main() {}
