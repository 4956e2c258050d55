//! The first click of a double click often changes what is under the pointer. The second
//! must not press whatever has come there.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, MouseEvent};

pub fn guard() {
    let mut first_target: Option<EventTarget> = None;
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = EventListener::new_with_options(&window(), "click", options, move |event| {
        let is_repeat = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() == 2);
        if !is_repeat {
            first_target = event.target();
        } else if first_target != event.target() {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
    listener.forget();
}
