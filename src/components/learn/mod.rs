//! The pages for puzzles and lessons.

mod finished;
mod home;
mod puzzle;

use yew::prelude::*;

use super::Dispatch;
use super::alert::alert;
use super::frame::masthead;
use crate::model::Model;
use crate::model::learn::{Learn, Page};
use crate::words::learn as words;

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
    };
    html! {
        <div key={name} class={classes!("page", "learn", name)}>
            { masthead(title, *learn.page() != Page::Home) }
            { alert(model) }
            { content }
        </div>
    }
}
