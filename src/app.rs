//! Wiring. An action goes through the model, its effects are carried out, and the
//! page is drawn from the new state.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::{Runtime, host};
use crate::components::{Dispatch, page, sheet};
use crate::model::{Action, Preference};

pub fn start() {
    host::speak_page_language();
    let runtime = Runtime::start();
    // Opening the game and first drawing it are a task each, so that neither is long.
    Timeout::new(0, move || {
        if let Some(square) = host::tapped_square() {
            runtime.dispatch(Action::Play(square));
        }
        yew::Renderer::<App>::with_root_and_props(host::root(), AppProps { runtime }).render();
    })
    .forget();
}

#[derive(Properties)]
struct AppProps {
    runtime: Rc<Runtime>,
}

impl PartialEq for AppProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.runtime, &other.runtime)
    }
}

#[component]
fn App(AppProps { runtime }: &AppProps) -> Html {
    let redraw = use_force_update();
    let dispatch = use_memo((), |()| {
        runtime.on_change(Callback::from(move |()| redraw.force_update()));
        Dispatch(runtime.callback())
    });
    let language = host::use_language(runtime.model().saved.preference(Preference::Language));
    html! {
        <ContextProvider<Dispatch> context={(*dispatch).clone()}>
            // A new language changes every word, so the page is drawn afresh.
            <key={language}>{ page(&runtime.model(), &runtime.move_field, &dispatch) }</>
            <key="sheet">{ sheet(&runtime.model(), &dispatch) }</>
        </ContextProvider<Dispatch>>
    }
}
