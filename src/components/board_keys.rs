//! The board's keys. It is one tab stop, and the arrows move within it.

use tricky_tic_tac_toe::game::{Rules, Square};
use tricky_tic_tac_toe::notation::parse_move;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::screen;
use crate::session::Action;

pub fn target_square(event: &Event, rules: Rules) -> Option<Square> {
    let name = event.target()?.unchecked_into::<Element>().get_attribute("data-square")?;
    parse_move(&name, rules).ok()
}

pub fn on_key(event: Event, rules: Rules, on_action: &Callback<Action>) {
    let event: &KeyboardEvent = event.unchecked_ref();
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let key = event.key();
    let numbered = numbered_square(&key, rules);
    let stepped = || step(&key, target_square(event, rules)?, rules);
    let Some(square) = numbered.or_else(stepped) else { return };
    event.prevent_default();
    screen::focus(&format!("[data-square={square}]"));
    if numbered.is_some() {
        on_action.emit(Action::Play(square));
    }
}

/// On 3 by 3, keys 1 to 9 name the squares in reading order.
fn numbered_square(key: &str, rules: Rules) -> Option<Square> {
    match key.as_bytes() {
        [digit @ b'1'..=b'9'] if rules.size() == 3 => {
            rules.squares().iter().nth((digit - b'1').into())
        }
        _ => None,
    }
}

/// Where a key moves the focus. It stops at the edge.
fn step(key: &str, from: Square, rules: Rules) -> Option<Square> {
    let to = match key {
        "ArrowUp" => from.offset(-1, 0),
        "ArrowDown" => from.offset(1, 0),
        "ArrowLeft" => from.offset(0, -1),
        "ArrowRight" => from.offset(0, 1),
        "Home" => Square::new(from.row(), 0),
        "End" => Square::new(from.row(), rules.size() - 1),
        _ => return None,
    };
    Some(to.filter(|&square| rules.contains(square)).unwrap_or(from))
}
