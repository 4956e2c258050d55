//! The screens for puzzles, lessons and watching. Each takes the page's place.

mod charts;
mod finished;
mod home;
mod puzzle;
mod watch;

use yew::prelude::*;

use super::Dispatch;
use super::alert::alert;
use super::button::button;
use super::icons::{BACK, CLOSE};
use super::screen::Heading;
use crate::model::learn::{self, Screen, Source};
use crate::model::{Action, Model};
use crate::words::{learn as words, say};

pub fn learn(screen: &Screen, model: &Model, dispatch: &Dispatch) -> Html {
    let (name, title, content) = match screen {
        Screen::Home(problem) => {
            ("home", say!("button.learn"), home::home(problem.as_ref(), model))
        }
        Screen::Loading(source) => ("puzzle", words::topic(*source), Html::default()),
        Screen::Puzzle(attempt) => {
            ("puzzle", words::title(attempt.source), puzzle::puzzle(attempt, model, dispatch))
        }
        Screen::Finished(source) => {
            ("puzzle", words::topic(*source), finished::finished(*source, model))
        }
        Screen::Watch(watch) => {
            ("watch", say!("learn.watch"), watch::watch(watch, model, dispatch))
        }
    };
    html! {
        <div key={name} class={classes!("page", "learn", name)}>
            <header class="masthead">
                if model.depth() > 1 {
                    { button("round turn", BACK, say!("learn.back"), Action::Learn(learn::Action::GoHome)) }
                }
                <Heading {title} />
                { button("round", CLOSE, say!("button.close"), Action::Show(None)) }
            </header>
            { alert(model) }
            { content }
        </div>
    }
}

fn start(source: Source) -> Action {
    Action::Learn(learn::Action::Start(source))
}
