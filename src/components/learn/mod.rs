//! The screens for puzzles, lessons, study and watching. Each takes the page's place.

mod charts;
mod home;
mod pickers;
mod puzzle;
mod study;
mod watch;

use std::rc::Rc;

use yew::prelude::*;

use super::alert::alert;
use super::board::{Board, DataAttributes};
use super::button::button;
use super::icons::{BACK, CLOSE};
use super::status_bar::StatusBar;
use super::{Dispatch, text};
use crate::game::{Record, Rules, Square};
use crate::model::Model;
use crate::model::learn::{self, Screen};
use crate::model::scene::Scene;
use crate::model::{Action, Notice};
use crate::notation::{Link, Opponent, Players};
use crate::words::status::Sentence;
use crate::words::{games, learn as words, say};

pub fn learn(screen: &Screen, model: &Model, dispatch: &Dispatch) -> Html {
    let (name, title, content) = match screen {
        Screen::Home(problem) => {
            ("home", say!("button.learn"), home::home(problem.as_ref(), model))
        }
        Screen::Loading(source) => ("puzzle", words::title(*source), Html::default()),
        Screen::Puzzle(attempt) => {
            ("puzzle", words::title(attempt.source), puzzle::puzzle(attempt, model, dispatch))
        }
        Screen::Study(study) => {
            ("study", say!("learn.study"), study::study(study, model, dispatch))
        }
        Screen::Watch(watch) => {
            ("watch", say!("learn.watch"), watch::watch(watch, model, dispatch))
        }
    };
    html! {
        <div key={name} class={classes!("page", "learn", name)}>
            <header class="masthead">
                if name != "home" {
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

#[derive(Properties, PartialEq)]
struct HeadingProps {
    title: String,
}

/// It takes the focus, as whatever had it has just left the page.
#[component]
fn Heading(HeadingProps { title }: &HeadingProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), title.clone()), |(node, _)| {
        if let Some(heading) = node.cast::<web_sys::HtmlElement>() {
            let _ = heading.focus();
        }
    });
    html! { <h1 ref={node} tabindex="-1">{ text(title) }</h1> }
}

fn status(headline: String, detail: String, tone: &'static str, model: &Model) -> Html {
    let text = match (model.notice == Some(Notice::LinkCopied), model.has_engine_failed()) {
        (true, _) => say!("learn.copied"),
        (_, true) => say!("engine.noReview"),
        _ => detail,
    };
    html! { <StatusBar news={vec![Sentence { text, turn: 0, is_obvious: false }]} {headline} {tone} is_over=false /> }
}

fn stage(
    scene: Scene,
    rules: Rules,
    attributes: DataAttributes,
    extra: Html,
    on_square: Callback<Square>,
) -> Html {
    html! {
        <div class="stage">
            <Board
                scene={Rc::new(scene)}
                label={say!("board.label", game = games::name(rules))}
                {on_square}
                {attributes}
            />
            { extra }
        </div>
    }
}

fn attributes(record: &Record, seat: &'static str) -> DataAttributes {
    let players = Players::new(Opponent::Friend, Default::default());
    DataAttributes::of(&Link::new(record.clone(), players), seat)
}
