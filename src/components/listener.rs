use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// Hears events of one kind from anywhere on the page, while the component is on it.
#[hook]
pub fn use_window_listener<E, F>(kind: &'static str, hear: F)
where
    E: JsCast + 'static,
    F: Fn(&E) + 'static,
{
    // One listener lasts. If each drawing replaced it, it would miss the event that caused one.
    let hear: Rc<dyn Fn(&E)> = Rc::new(hear);
    let latest = use_mut_ref(|| hear.clone());
    latest.replace(hear);
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), kind, options, move |event| {
            if let Some(event) = event.dyn_ref() {
                let hear = latest.borrow().clone();
                hear(event);
            }
        });
        move || drop(listener)
    });
}
