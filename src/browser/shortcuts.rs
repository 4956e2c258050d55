//! The usual keys for undo and redo.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};
use yew::Callback;

use super::screen;
use crate::session::Action;

/// A dialog covers the game, and a field with text in it has an undo of its own.
const KEYS_ARE_TAKEN: &str = "dialog[open], input[type=text]:focus:not(:placeholder-shown)";

pub fn watch(on_action: Callback<Action>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        if let Some(action) = shortcut(event) {
            event.prevent_default();
            on_action.emit(action);
        }
    })
}

fn shortcut(event: &Event) -> Option<Action> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() {
        return None;
    }
    let action = match event.key().as_str() {
        "z" | "Z" if event.shift_key() => Action::Redo,
        "z" | "Z" => Action::Undo,
        "y" | "Y" if event.ctrl_key() => Action::Redo,
        _ => return None,
    };
    screen::find::<Element>(KEYS_ARE_TAKEN).is_none().then_some(action)
}
