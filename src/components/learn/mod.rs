//! The pages for puzzles, lessons and watching.

mod finished;
mod home;
mod puzzle;

use yew::prelude::*;

use super::Dispatch;
use super::alert::alert;
use super::button::button;
use super::frame::Heading;
use super::icons::{BACK, CLOSE};
use super::workshop::watch;
use crate::model::learn::{Learn, Page};
use crate::model::{Action, Model};
use crate::words::{learn as words, say};

pub fn learn(learn: &Learn, model: &Model, field: &NodeRef, dispatch: &Dispatch) -> Html {
    let topic = words::topic(learn.route(model.clock.today));
    let (name, title, content) = match learn.page() {
        Page::Home => ("home", topic, home::home(learn, model)),
        Page::Loading(_) => ("puzzle", topic, Html::default()),
        Page::Puzzle(attempt) => (
            "puzzle",
            words::title(attempt.source),
            puzzle::puzzle(attempt, model, field, dispatch),
        ),
        Page::Finished(route) => ("puzzle", topic, finished::finished(*route, model)),
        Page::Watch(watch) => ("watch", topic, watch::watch(watch, model, dispatch)),
    };
    html! {
        <div key={name} class={classes!("page", "learn", name)}>
            <header class="masthead">
                if !matches!(learn.page(), Page::Home | Page::Watch(_)) {
                    { button("round turn", BACK, say!("learn.back"), Action::Back) }
                }
                <Heading {title} />
                { button("round", CLOSE, say!("button.close"), Action::Close) }
            </header>
            { alert(model) }
            { content }
        </div>
    }
}
