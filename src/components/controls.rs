//! Buttons and choices that send an action.

use tricky_tic_tac_toe::game::Rules;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;
use yew::virtual_dom::ListenerKind::{onchange, onclick, oninput};

use super::glyphs::glyph;
use super::tag::{Tag, tag};
use crate::session::Action;

pub fn send(action: Option<Action>, on_action: &Callback<Action>) -> Callback<Event> {
    let on_action = on_action.clone();
    Callback::from(move |_| action.clone().map_or((), |action| on_action.emit(action)))
}

/// With no action it is disabled, but keeps the focus.
pub fn button(action: Option<Action>, on_action: &Callback<Action>) -> Tag {
    tag("button")
        .attr("type", "button")
        .attr_if(action.is_none(), "aria-disabled", "true")
        .on(onclick, send(action, on_action))
}

pub fn text_button(label: &'static str, action: Action, on_action: &Callback<Action>) -> Tag {
    button(Some(action), on_action).child(label)
}

pub fn icon_button(
    icon: &'static str,
    label: &'static str,
    action: Option<Action>,
    on_action: &Callback<Action>,
) -> Tag {
    let button = button(action, on_action).class("bare").attr("aria-label", label);
    button.child(glyph(icon).class("icon"))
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
    name: &'static str,
    legend: &'static str,
    choices: &mut dyn Iterator<Item = Choice>,
    on_action: &Callback<Action>,
) -> Tag {
    let group = tag("fieldset").child(tag("legend").child(legend));
    choices.fold(group, |group, choice| group.child(labelled("radio", name, choice, on_action)))
}

pub fn switch(name: &'static str, choice: Choice, on_action: &Callback<Action>) -> Tag {
    labelled("checkbox", name, choice, on_action)
}

fn labelled(
    kind: &'static str,
    name: &'static str,
    choice: Choice,
    on_action: &Callback<Action>,
) -> Tag {
    let id = format!("{name}-{}", choice.value);
    let detail_id = format!("{id}-detail");
    let input = tag("input")
        .attrs(&[("type", kind), ("name", name)])
        .attr_if(kind == "checkbox", "role", "switch")
        .attr("aria-labelledby", id.clone())
        .attr("aria-describedby", detail_id.clone())
        .value(choice.value.into())
        .checked(choice.is_chosen)
        .on(onchange, send(Some(choice.action), on_action));
    tag("label")
        .class(kind)
        .child(input)
        .child(tag("b").attr("id", id).child(choice.label))
        .child(tag("small").attr("id", detail_id).child(choice.detail))
}

pub struct Slider {
    pub name: &'static str,
    pub label: &'static str,
    pub range: (u8, u8),
    pub value: u8,
    /// The value in words.
    pub text: String,
    /// Changes the rules to suit a new value.
    pub action: fn(Rules, u8) -> Action,
}

pub fn slider(slider: Slider, rules: Rules, on_action: &Callback<Action>) -> Tag {
    let on_action = on_action.clone();
    let on_input = Callback::from(move |event: Event| {
        if let Some(input) = event.target() {
            let value = input.unchecked_into::<HtmlInputElement>().value_as_number();
            on_action.emit((slider.action)(rules, value as u8));
        }
    });
    let input = tag("input")
        .attrs(&[("type", "range"), ("name", slider.name)])
        .attr("min", slider.range.0.to_string())
        .attr("max", slider.range.1.to_string())
        .attr("aria-valuetext", slider.text.clone())
        .value(slider.value.to_string())
        .on(oninput, on_input);
    tag("label")
        .class("slider")
        .child(tag("span").child(slider.label))
        .child(tag("b").decorative().child(slider.text))
        .child(input)
}
