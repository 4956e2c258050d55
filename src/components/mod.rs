//! The view. A part with state or hooks is a component; the rest are plain functions.
//!
//! A part that comes and goes is written with `if`, which keeps its place. With `for`, Yew
//! would rebuild the parts before it, and they would lose the focus.

mod address_field;
mod aim;
mod alert;
mod analysis;
mod board;
mod button;
mod cell;
mod confetti;
mod controls;
mod dialogs;
mod faces;
mod frame;
mod icons;
mod keys;
mod last_moves;
mod learn;
mod listener;
mod modal;
mod mode_selector;
mod move_field;
mod note;
mod pickers;
mod play;
mod qr_code;
mod regions;
mod samples;
mod seats;
mod skill;
mod stars;
mod status_bar;
mod terms;
mod thumbnail;
mod toolbar;
mod tricky_switch;
mod workshop;

pub use dialogs::dialog;

use yew::prelude::*;

use crate::model::{Action, Model, Screen};

/// The screen that the player is on. Each has a key, so that none takes over another's parts.
pub fn screen(model: &Model, field: &NodeRef, dispatch: &Dispatch) -> Html {
    let (key, content) = match &model.screen {
        Screen::Play => ("play", play::play(model, field, dispatch)),
        Screen::Analysis(study) => ("analysis", analysis::analysis(study, model, field, dispatch)),
        Screen::Editor(editor) => ("editor", analysis::editor(editor, model, field, dispatch)),
        Screen::Learn(learn) => ("learn", learn::learn(learn, model, field, dispatch)),
        Screen::Workshop(workshop) => ("workshop", workshop::workshop(workshop, model, dispatch)),
    };
    html! { <key={key}>{ content }</> }
}

/// Sends an action to the model. Components find it in context.
#[derive(Clone, PartialEq)]
pub struct Dispatch(pub Callback<Action>);

#[hook]
fn use_dispatch() -> Callback<Action> {
    use_context::<Dispatch>().expect("the app provides it").0
}

/// Text that can change. A browser's translator replaces text nodes, and Yew's updates
/// to them are then lost. The key makes Yew replace the whole element instead.
fn text(words: impl Into<String>) -> Html {
    let words: String = words.into();
    html! { <span key={words.clone()}>{ words }</span> }
}

/// The value of an ARIA state.
fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}
