use yew::prelude::*;

use super::{aria, icons, text, use_dispatch};
use crate::model::Action;
use crate::words::{number, say};

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    /// With none it is disabled, but keeps the focus.
    pub action: Option<Action>,
    pub label: String,
    #[prop_or_default]
    pub class: &'static str,
    /// Shown before the label.
    #[prop_or_default]
    pub picture: Html,
    /// Shown under the label, and read out after it.
    #[prop_or_default]
    pub detail: Option<String>,
    /// For one of several choices, whether it is the chosen one.
    #[prop_or_default]
    pub is_chosen: Option<bool>,
    /// Makes it a switch.
    #[prop_or_default]
    pub is_on: Option<bool>,
    /// For a screen reader, what the picture says.
    #[prop_or_default]
    pub description: Option<String>,
    #[prop_or_default]
    pub badge: Option<Badge>,
}

/// A short sign on a button. It is no part of the button's name, so the styles draw it.
#[derive(PartialEq)]
pub struct Badge {
    /// With none it is a dot.
    pub sign: String,
    /// What a screen reader says in its place.
    pub meaning: String,
}

impl Badge {
    /// For a button that leads to so many games that wait for the person.
    pub fn awaited(games: usize) -> Option<Self> {
        (games > 0).then(|| Self {
            sign: number(games),
            meaning: say!("games.awaited", number = number(games)),
        })
    }
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let (dispatch, action) = (use_dispatch(), props.action.clone());
    let onclick = move |_| {
        if let Some(action) = &action {
            dispatch.emit(action.clone());
        }
    };
    html! {
        <button
            type="button"
            class={props.class}
            role={props.is_on.map(|_| "switch")}
            aria-label={props.detail.is_none().then(|| props.label.clone())}
            aria-description={props.badge.as_ref().map(|it| it.meaning.clone()).or(props.description.clone())}
            data-badge={props.badge.as_ref().map(|it| it.sign.clone())}
            aria-pressed={props.is_chosen.map(aria)}
            aria-checked={props.is_on.map(aria)}
            aria-disabled={props.action.is_none().then_some("true")}
            {onclick}
        >
            { props.picture.clone() }
            <b>{ text(&props.label) }</b>
            if let Some(detail) = &props.detail {
                <small>{ " " }{ text(detail) }</small>
            }
        </button>
    }
}

/// The usual button: an icon, which may be empty, and a label.
pub fn button(
    class: &'static str,
    icon: &'static str,
    label: String,
    action: impl Into<Option<Action>>,
) -> Html {
    let picture = if icon.is_empty() { Html::default() } else { icons::icon(icon, "icon") };
    html! { <Button {class} {picture} {label} action={action.into()} /> }
}

pub fn switch(
    class: &'static str,
    icon: &'static str,
    label: String,
    is_on: bool,
    action: impl Into<Option<Action>>,
) -> Html {
    html! { <Button {class} picture={icons::icon(icon, "icon")} {label} {is_on} action={action.into()} /> }
}

pub fn choice(
    picture: Html,
    label: String,
    detail: Option<String>,
    is_chosen: bool,
    action: Action,
) -> Html {
    html! { <Button class="choice" {picture} {label} {detail} {is_chosen} {action} /> }
}
