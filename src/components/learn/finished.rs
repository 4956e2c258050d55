//! The end of a set, or of what there is to practise.

use yew::prelude::*;

use crate::components::button::button;
use crate::components::confetti::confetti;
use crate::components::frame::status;
use crate::components::icons::{AGAIN, CHECK, FORWARD, icon};
use crate::model::{Action, Model};
use crate::notation::route::LearnRoute;
use crate::words::{learn as words, say};

pub fn finished(route: LearnRoute, model: &Model) -> Html {
    let set = if let LearnRoute::Set(set, _) = route { Some(set) } else { None };
    let next = set.and_then(|set| set.next());
    let (headline, detail) = match (set, next) {
        (None, _) => (say!("practice.none"), say!("practice.about")),
        (_, Some(next)) => (say!("learn.finished"), say!("learn.nextSet", name = words::set(next))),
        (_, None) => (say!("learn.finished"), String::new()),
    };
    let onward = Action::go(next.map_or(LearnRoute::Home, |it| LearnRoute::Set(it, None)));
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
                        { button("", AGAIN, say!("button.playAgain"), Action::go(LearnRoute::Set(set, Some(0)))) }
                    }
                    { button("primary turn", FORWARD, say!("puzzle.next"), onward) }
                </div>
            </div>
        </>
    }
}
