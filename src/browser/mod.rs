//! Everything that touches the browser, other than drawing.

pub mod address;
pub mod machine;
pub mod screen;
pub mod searcher;
pub mod share;
pub mod shortcuts;
pub mod storage;

use gloo::timers::callback::Timeout;
use rand::SeedableRng;
use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use yew::Callback;

use crate::session::Action;

pub type Dice = Xoshiro256PlusPlus;

/// Dice seeded from the browser's secure random source.
pub fn dice() -> Dice {
    // `expect` would add the error's formatting to the download.
    Dice::try_from_rng(&mut SysRng).unwrap_or_else(|_| panic!("the browser has no random source"))
}

/// Sends `action` after a delay, unless the timer is dropped first.
pub fn later(delay_ms: u32, action: Action, on_action: &Callback<Action>) -> Timeout {
    let on_action = on_action.clone();
    Timeout::new(delay_ms, move || on_action.emit(action))
}
