use gloo::utils::document;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::listener::use_window_listener;
use super::{keys, text, use_dispatch};
use crate::model::Action;
use crate::notation::on_keypad;
use crate::words::say;

#[derive(Clone, Properties, PartialEq)]
pub struct MoveFieldProps {
    pub node: NodeRef,
    pub board_size: u8,
    /// Whether a sheet has the keyboard.
    pub is_covered: bool,
    pub is_refused: bool,
    /// On the analysis board it takes lists too, and the keys walk them.
    #[prop_or_default]
    pub is_analysing: bool,
}

/// Takes a typed move, wherever on the page the typing starts. Nothing is played before Enter.
#[component]
pub fn MoveField(props: &MoveFieldProps) -> Html {
    let dispatch = use_dispatch();
    use_window_listener("keydown", {
        let (props, dispatch) = (props.clone(), dispatch.clone());
        move |event: &KeyboardEvent| {
            if let Some(field) = props.node.cast()
                && !props.is_covered
            {
                hear(event, &field, props.is_analysing, &dispatch);
            }
        }
    });
    // A small screen folds the field away. Doing so as the focus leaves would move the page
    // under a finger that has only just come down, so it waits for the click.
    let is_open = use_state_eq(|| false);
    use_window_listener("click", {
        let (node, is_open) = (props.node.clone(), is_open.setter());
        move |_: &MouseEvent| is_open.set(node.cast().is_some_and(|field| has_focus(&field)))
    });
    let onfocus = use_callback(is_open.setter(), |_, is_open| is_open.set(true));
    // The alert pushes the field down, just when it is to be corrected.
    use_effect_with((props.node.clone(), props.is_refused), |(node, is_refused)| {
        if *is_refused && let Some(field) = node.cast::<HtmlInputElement>() {
            field.scroll_into_view_with_bool(false);
        }
    });
    let (node, board_size) = (props.node.clone(), props.board_size);
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(field) = node.cast::<HtmlInputElement>() {
            // Refused text stays to be corrected, and typing replaces it.
            field.select();
            let square = on_keypad(&field.value(), board_size);
            dispatch.emit(Action::Type(square.map_or(field.value(), |it| it.to_string())));
        }
    };
    html! {
        <form class={classes!("move-field", is_open.then_some("open"))} {onsubmit}>
            <label for="move">{ text(if props.is_analysing { say!("analysis.field") } else { say!("typed.label") }) }</label>
            <input
                ref={&props.node}
                type="text"
                id="move"
                name="move"
                placeholder={if props.is_analysing { "1. b2 a1 2. c3" } else { "2 3" }}
                dir="ltr"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="go"
                aria-invalid={props.is_refused.then_some("true")}
                aria-describedby={props.is_refused.then_some("problem")}
                {onfocus}
            />
        </form>
    }
}

fn hear(
    event: &KeyboardEvent,
    field: &HtmlInputElement,
    is_analysing: bool,
    dispatch: &Callback<Action>,
) {
    let shortcut = if is_analysing { keys::walk } else { keys::shortcut };
    if event.key() == "Escape" {
        let closes = is_analysing && field.value().is_empty();
        field.set_value("");
        dispatch.emit(if closes { Action::Show(None) } else { Action::Dismiss });
    } else if let Some(action) = shortcut(event) {
        // A field with text in it has an undo and arrows of its own.
        if !keys::is_in_text(event) {
            event.prevent_default();
            dispatch.emit(action);
        }
    } else if keys::is_character(event) {
        // The browser types the character into whatever has the focus after this.
        if !has_focus(field) {
            field.set_value("");
            let _ = field.focus();
        }
        if let Some(letter) = keys::latin_letter(event) {
            event.prevent_default();
            type_letter(field, &letter);
        }
    }
}

fn has_focus(field: &HtmlInputElement) -> bool {
    document().active_element().is_some_and(|active| active.is_same_node(Some(field)))
}

fn type_letter(field: &HtmlInputElement, letter: &str) {
    let caret = field.selection_start().ok().flatten().unwrap_or(0) + 1;
    let _ = field.set_range_text(letter).and_then(|()| field.set_selection_range(caret, caret));
}
