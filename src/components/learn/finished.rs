//! The end of a set, or of what there is to practise.

use yew::prelude::*;

use super::start;
use crate::components::button::button;
use crate::components::confetti::confetti;
use crate::components::icons::{AGAIN, CHECK, FORWARD, icon};
use crate::components::screen::status;
use crate::model::learn::{self, Source};
use crate::model::{Action, Model};
use crate::words::{learn as words, say};

pub fn finished(source: Source, model: &Model) -> Html {
    let set = if let Source::Set(set, _) = source { Some(set) } else { None };
    let next = set.and_then(|set| set.next());
    let (headline, detail) = match (set, next) {
        (None, _) => (say!("practice.none"), say!("practice.about")),
        (_, Some(next)) => (say!("learn.finished"), say!("learn.nextSet", name = words::set(next))),
        (_, None) => (say!("learn.finished"), String::new()),
    };
    let onward = next.map_or(Action::Learn(learn::Action::GoHome), |it| start(Source::Set(it, 0)));
    html! {
        <>
            { status(headline, detail, "right", model) }
            <div class="stage">
                { icon(CHECK, "tick right") }
                if set.is_some() {
                    { confetti() }
                }
            </div>
            <div class="panel">
                <div class="row">
                    if let Some(set) = set {
                        { button("", AGAIN, say!("button.playAgain"), Action::Learn(learn::Action::Replay(set, 0))) }
                    }
                    { button("primary turn", FORWARD, say!("puzzle.next"), onward) }
                </div>
            </div>
        </>
    }
}
