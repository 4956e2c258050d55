use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{keys, text, use_dispatch};
use crate::game::Square;
use crate::session::Action;
use crate::words::say;

/// A separator this soon after a digit shows that the digit was the start of a typed move.
const TYPING_MS: f64 = 1500.0;

#[derive(Clone, Properties, PartialEq)]
pub struct MoveFieldProps {
    pub node: NodeRef,
    /// The size of the board, if its digit keys may play at once.
    pub keypad: Option<u8>,
    /// Whether a sheet has the keyboard.
    pub is_covered: bool,
    pub is_refused: bool,
}

/// Takes a typed move, wherever on the page the typing starts.
#[component]
pub fn MoveField(props: &MoveFieldProps) -> Html {
    let dispatch = use_dispatch();
    use_effect_with((props.clone(), dispatch.clone()), |(props, dispatch)| {
        let mut keyboard =
            Keyboard { props: props.clone(), dispatch: dispatch.clone(), digit: None };
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                if let Some(event) = event.dyn_ref() {
                    keyboard.hear(event);
                }
            });
        move || drop(listener)
    });
    let node = props.node.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(field) = node.cast::<HtmlInputElement>() {
            // Refused text stays to be corrected, and typing replaces it.
            field.select();
            dispatch.emit(Action::Type(field.value()));
        }
    };
    html! {
        <form class="move-field" {onsubmit}>
            <label for="move">{ text(say!("typed.label")) }</label>
            <input
                ref={&props.node}
                type="text"
                id="move"
                name="move"
                placeholder="c2"
                dir="ltr"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="go"
                aria-invalid={props.is_refused.then_some("true")}
                aria-describedby={props.is_refused.then_some("problem")}
            />
        </form>
    }
}

struct Keyboard {
    props: MoveFieldProps,
    dispatch: Callback<Action>,
    /// The digit that last played a square, and when.
    digit: Option<(char, Square, f64)>,
}

impl Keyboard {
    fn hear(&mut self, event: &KeyboardEvent) {
        let field = self.props.node.cast::<HtmlInputElement>();
        let Some(field) = field.filter(|_| !self.props.is_covered) else { return };
        let is_in_field = event.target_dyn_into::<HtmlInputElement>().is_some();
        if event.key() == "Escape" {
            self.dispatch.emit(Action::Dismiss);
        } else if let Some(action) = keys::shortcut(event) {
            // A field with text in it has an undo of its own.
            if !is_in_field || field.value().is_empty() {
                event.prevent_default();
                self.dispatch.emit(action);
            }
        } else if let Some(key) = keys::character(event).filter(|_| !is_in_field && !event.repeat())
        {
            self.take(key, event.time_stamp(), &field);
        }
    }

    /// The browser puts the key into the field if this gives it the focus.
    fn take(&mut self, key: char, now: f64, field: &HtmlInputElement) {
        let started = self.digit.take().filter(|&(.., when)| now - when < TYPING_MS);
        let place = self.props.keypad.and_then(|size| keys::on_keypad(key, size.into()));
        if let Some(square) = place.and_then(|place| Square::new(place as u8 / 3, place as u8 % 3))
        {
            self.digit = Some((key, square, now));
            self.dispatch.emit(Action::Play(square));
        } else if let Some((digit, square, _)) = started.filter(|_| " ,;-.".contains(key)) {
            self.dispatch.emit(Action::TakeBack(square));
            field.set_value(&digit.to_string());
            let _ = field.focus();
        } else if key.is_ascii_alphanumeric() {
            field.set_value("");
            let _ = field.focus();
        }
    }
}
