//! Buttons and choices that send an action.

use yew::prelude::*;

use super::glyphs::icon;
use crate::session::Action;

/// With no action it is disabled, but keeps the focus.
pub fn button(
    class: &'static str,
    icon_path: Option<&'static str>,
    label: &str,
    action: Option<Action>,
    on_action: &Callback<Action>,
) -> Html {
    let disabled = action.is_none().then_some("true");
    html! {
        <button type="button" {class} aria-disabled={disabled} onclick={send(action, on_action)}>
            { for icon_path.map(icon) }
            <span>{ label }</span>
        </button>
    }
}

pub fn send<E: 'static>(action: Option<Action>, on_action: &Callback<Action>) -> Callback<E> {
    let on_action = on_action.clone();
    Callback::from(move |_| action.clone().map_or((), |action| on_action.emit(action)))
}

pub struct Choice {
    pub value: &'static str,
    pub label: &'static str,
    pub detail: &'static str,
    pub is_chosen: bool,
    pub action: Action,
}

/// A group of radio buttons.
pub fn choices(
    class: &'static str,
    name: &'static str,
    legend: &'static str,
    choices: Vec<Choice>,
    on_action: &Callback<Action>,
) -> Html {
    html! {
        <fieldset {class}>
            <legend>{ legend }</legend>
            for choice in choices {
                { labelled("radio", name, choice, on_action) }
            }
        </fieldset>
    }
}

pub fn switch(name: &'static str, choice: Choice, on_action: &Callback<Action>) -> Html {
    labelled("checkbox", name, choice, on_action)
}

fn labelled(
    kind: &'static str,
    name: &'static str,
    choice: Choice,
    on_action: &Callback<Action>,
) -> Html {
    let id = format!("{name}-{}", choice.value);
    let detail_id = format!("{id}-detail");
    html! {
        <label class={kind}>
            <input
                type={kind}
                role={(kind == "checkbox").then_some("switch")}
                {name}
                value={choice.value}
                checked={choice.is_chosen}
                aria-labelledby={id.clone()}
                aria-describedby={detail_id.clone()}
                onchange={send(Some(choice.action), on_action)}
            />
            <b {id}>{ choice.label }</b>
            <small id={detail_id}>{ choice.detail }</small>
        </label>
    }
}
