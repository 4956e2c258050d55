//! The web worker for ultimate. web/worker.js loads it.

use std::cell::RefCell;

use tricky_tic_tac_toe::machine::ultimate::UltimateSearch;
use tricky_tic_tac_toe::worker;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static ENGINE: RefCell<UltimateSearch> = RefCell::default();
}

/// Answers a question from the page.
#[wasm_bindgen]
pub fn answer(question: &str) -> Option<String> {
    ENGINE.with_borrow_mut(|engine| worker::answer(engine, question))
}

fn main() {}
