use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::button::button;
use super::icons::CLOSE;
use super::{text, use_dispatch};
use crate::model::Action;
use crate::words::say;

#[derive(Properties, PartialEq)]
pub struct ModalProps {
    pub title: String,
    /// The row of its list to show, and to give the focus.
    pub row: Option<usize>,
    pub children: Html,
}

/// A dialog over the screen. When it goes, the focus returns to what opened it.
#[component]
pub fn Modal(ModalProps { title, row, children }: &ModalProps) -> Html {
    let (dialog, dispatch) = (use_node_ref(), use_dispatch());
    // A dialog that starts at a row has been come back to, from another screen.
    let is_return = row.is_some();
    use_effect_with(dialog.clone(), move |dialog| {
        let corner = || document().query_selector("header > button:last-child").ok()?;
        // Its opener has gone with that screen, so the corner's button stands in.
        if is_return && let Some(button) = corner() {
            let _ = button.unchecked_into::<HtmlElement>().focus();
        }
        let opener = document().active_element();
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
        // The page is inert until the dialog has left it.
        move || {
            let give_back = move || {
                let is_adrift = document().active_element() == document().body().map(Into::into);
                if is_adrift
                    && let Some(button) = opener.filter(|it| it.is_connected()).or_else(corner)
                {
                    let _ = button.unchecked_into::<HtmlElement>().focus();
                }
            };
            Timeout::new(0, give_back).forget();
        }
    });
    // One dialog can lead to another, or back to one, and then the pressed button is gone.
    use_effect_with((dialog.clone(), title.clone()), {
        let row = *row;
        move |(dialog, _): &(NodeRef, String)| {
            if let Some(dialog) = dialog.cast() {
                enter(&dialog, row);
            }
        }
    });
    // Escape closes the element, even where Back leads to another dialog with the same title.
    use_effect({
        let dialog = dialog.clone();
        move || {
            if let Some(closed) = dialog.cast::<HtmlDialogElement>().filter(|it| !it.open()) {
                let _ = closed.show_modal();
            }
        }
    });
    // Escape has closed it, or a phone's Back button has.
    let onclose = dispatch.reform(|_| Action::Back);
    // Its content fills it, so only the backdrop reports the dialog itself.
    let onclick = {
        let dialog = dialog.clone();
        move |event: MouseEvent| {
            if dialog.get() == event.target_dyn_into() {
                dispatch.emit(Action::Close);
            }
        }
    };
    html! {
        <dialog ref={dialog} aria-label={title.clone()} tabindex="-1" {onclose} {onclick}>
            <div key={title.clone()} class="sheet">
                <header>
                    <h2>{ text(title) }</h2>
                    { button("round", CLOSE, say!("button.close"), Action::Close) }
                </header>
                { children.clone() }
            </div>
        </dialog>
    }
}

fn enter(dialog: &HtmlDialogElement, row: Option<usize>) {
    if !dialog.open() {
        let _ = dialog.show_modal();
    }
    // A row that has been deleted may have been the last.
    let in_row = |row| dialog.query_selector(&format!("[data-row='{row}'] button")).ok()?;
    match row.and_then(|row| (0..=row).rev().find_map(in_row)) {
        Some(button) => _ = button.unchecked_into::<HtmlElement>().focus(),
        None if dialog.contains(document().active_element().as_deref()) => {}
        None => _ = dialog.focus(),
    }
}
