use gloo::utils::document;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::listener::use_window_listener;
use super::{keys, text, use_dispatch};
use crate::game::Rules;
use crate::model::{Action, Model, Problem, analysis};
use crate::notation::on_keypad;
use crate::words::say;

/// What the field is for, which decides what other keys do.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    /// It takes lists of moves too, and the arrows walk them.
    Analysis,
    /// It takes lists of moves too.
    SetUp,
    Puzzle,
}

#[derive(Clone, Properties, PartialEq)]
struct MoveFieldProps {
    node: NodeRef,
    purpose: Purpose,
    board_size: u8,
    /// Whether a dialog has the keyboard.
    is_covered: bool,
    is_refused: bool,
}

pub fn move_field(purpose: Purpose, rules: Rules, node: &NodeRef, model: &Model) -> Html {
    html! {
        <MoveField
            {node}
            {purpose}
            board_size={rules.size()}
            is_covered={model.dialog.is_some()}
            is_refused={model.problem.as_ref().is_some_and(Problem::is_of_typing)}
        />
    }
}

/// Takes a typed move, wherever on the page the typing starts. Nothing is played before Enter.
#[component]
fn MoveField(props: &MoveFieldProps) -> Html {
    let dispatch = use_dispatch();
    use_window_listener("keydown", {
        let (props, dispatch) = (props.clone(), dispatch.clone());
        move |event: &KeyboardEvent| {
            if let Some(field) = props.node.cast()
                && !props.is_covered
            {
                hear(event, &field, props.purpose, &dispatch);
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
    let (label, placeholder) = match props.purpose {
        Purpose::Play | Purpose::Puzzle => (say!("typed.label"), "2 3"),
        Purpose::Analysis | Purpose::SetUp => (say!("analysis.field"), "1. b2 a1 2. c3"),
    };
    html! {
        <form class={classes!("move-field", is_open.then_some("open"))} {onsubmit}>
            <label for="move">{ text(label) }</label>
            <input
                ref={&props.node}
                type="text"
                id="move"
                name="move"
                {placeholder}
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
    purpose: Purpose,
    dispatch: &Callback<Action>,
) {
    let shortcut = match purpose {
        Purpose::Play => keys::shortcut(event),
        Purpose::Analysis => keys::walk(event).map(analysis::Action::Walk).map(Action::Analysis),
        Purpose::SetUp | Purpose::Puzzle => None,
    };
    if event.key() == "Escape" {
        let closes = purpose != Purpose::Play && field.value().is_empty();
        field.set_value("");
        dispatch.emit(if closes { Action::Back } else { Action::Dismiss });
    } else if let Some(action) = shortcut {
        // A field with text in it has an undo and arrows of its own.
        if !keys::edits_text(event) {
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
