//! Remote play, as a web worker. web/sockets.js loads it, and has the sockets.

use std::cell::RefCell;

use js_sys::Date;
use tricky_tic_tac_toe::remote::{Client, Time};
use wasm_bindgen::prelude::*;

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::new(Client::new(|| {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("the browser has a random source");
        bytes
    }));
}

/// Takes an `Input` as JSON, at `ms` on the worker's clock. It returns JSON too: the `Output`s, and
/// when the next alarm is due.
#[wasm_bindgen]
pub fn hear(input: &str, ms: f64) -> Result<String, JsError> {
    let input = serde_json::from_str(input)?;
    let now = Time { date: (Date::now() / 1000.0) as u64, ms: ms as u64 };
    let answer = CLIENT.with_borrow_mut(|client| (client.hear(input, now), client.alarm()));
    Ok(serde_json::to_string(&answer)?)
}

fn main() {}
