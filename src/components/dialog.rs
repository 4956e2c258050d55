use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::controls::{button, send};
use super::glyphs::CLOSE;
use crate::session::Action;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: &'static str,
    pub class: &'static str,
    pub children: Html,
    pub on_action: Callback<Action>,
}

/// A modal dialog, open for as long as it is on the page.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let DialogProps { title, class, children, on_action } = props;
    let element = use_node_ref();
    use_effect_with((), {
        let element = element.clone();
        move |()| {
            let opener = document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
            let dialog = element.cast::<HtmlDialogElement>();
            let _ = dialog.map(|dialog| dialog.show_modal());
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
