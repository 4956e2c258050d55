//! Wiring. An action goes through the model, its effects are carried out, and the
//! page is drawn from the new state.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::{EffectRunner, host};
use crate::components::{Dispatch, dialog, screen};
use crate::model::{Action, play};

pub fn start() {
    host::speak_page_language();
    let runner = EffectRunner::start();
    // Opening the game and first drawing it are a task each, so that neither is long.
    Timeout::new(0, move || {
        if let Some(square) = host::tapped_square() {
            runner.on_request.emit(Action::Play(play::Action::Tap(square)));
        }
        yew::Renderer::<App>::with_root_and_props(host::root(), AppProps { runner }).render();
    })
    .forget();
}

#[derive(Properties)]
struct AppProps {
    runner: Rc<EffectRunner>,
}

impl PartialEq for AppProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.runner, &other.runner)
    }
}

#[component]
fn App(AppProps { runner }: &AppProps) -> Html {
    let redraw = use_force_update();
    let dispatch = use_memo((), |()| {
        runner.on_change(Callback::from(move |()| redraw.force_update()));
        Dispatch(runner.on_request.clone())
    });
    let language = host::use_language(&runner.model().preferences().language);
    html! {
        <ContextProvider<Dispatch> context={(*dispatch).clone()}>
            // A new language changes every word, so the page is drawn afresh.
            <key={language}>{ screen(&runner.model(), &runner.move_field, &dispatch) }</>
            <key="dialog">{ dialog(&runner.model(), &dispatch) }</>
        </ContextProvider<Dispatch>>
    }
}
