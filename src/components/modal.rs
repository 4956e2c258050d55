use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::controls::{button, send};
use super::glyphs::CLOSE;
use crate::session::Action;

#[derive(Properties, PartialEq)]
pub struct ModalProps {
    pub title: &'static str,
    pub class: &'static str,
    pub children: Html,
    pub on_action: Callback<Action>,
}

/// A modal dialog, open for as long as it is on the page.
#[component]
pub fn Modal(props: &ModalProps) -> Html {
    let ModalProps { title, class, children, on_action } = props;
    let element = use_node_ref();
    use_effect_with((), {
        let element = element.clone();
        move |()| {
            let opener = document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
            let dialog = element.cast::<HtmlDialogElement>();
            let _ = dialog.map(|dialog| dialog.show_modal());
            if let Ok(Some(field)) = document().query_selector("dialog input") {
                let field: HtmlInputElement = field.unchecked_into();
                let _ = field.focus();
                field.select();
            }
            move || drop(opener.map(|opener| opener.focus()))
        }
    });
    html! {
        <dialog ref={element} class={*class} aria-label={*title} onclose={send(Some(Action::CloseDialog), on_action)}>
            <header>
                <h2>{ *title }</h2>
                { button("bare", Some(CLOSE), "Close", Some(Action::CloseDialog), on_action) }
            </header>
            { children.clone() }
        </dialog>
    }
}
