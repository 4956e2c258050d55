//! The buttons that walk through the game and its mistakes.

use yew::prelude::*;

use super::act;
use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::icons::{AGAIN, BACK, BULB, FORWARD, QUESTION};
use crate::model::Action;
use crate::model::analysis::Action::{Ask, Reveal, TryAgain};
use crate::model::analysis::{self, Guide, Review, Study, Walk};
use crate::words::{review as words, say};

pub fn walk(walk: Walk) -> Action {
    act(analysis::Action::Walk(walk))
}

pub fn steps(study: &Study) -> Html {
    let (cursor, turns) = (study.cursor(), study.line().turns().len());
    let guide = study.guide().map(|guide| match guide {
        Guide::Reveal => (BULB, say!("quiz.reveal"), Reveal),
        Guide::FindBetter(turn) => (QUESTION, say!("analysis.findBetter"), Ask(turn)),
        Guide::NextMistake(turn) => (QUESTION, say!("analysis.nextMistake"), Ask(turn)),
    });
    let again_class = if guide.is_some() { "again" } else { "again primary" };
    html! {
        <div class="steps">
            { button("round turn repeatable", BACK, say!("review.previous"), (cursor > 0).then(|| walk(Walk::Back))) }
            if let Some((icon, label, next)) = guide {
                { button("primary", icon, label, act(next)) }
            }
            { button("round turn forward repeatable", FORWARD, say!("review.next"), (cursor < turns).then(|| walk(Walk::Forward))) }
            if study.review().is_some() {
                { button(again_class, AGAIN, say!("review.again"), act(TryAgain)) }
            }
        </div>
    }
}

pub fn summary(review: &Review, is_engine_stuck: bool) -> Html {
    let is_stuck = !review.is_ready() && is_engine_stuck;
    paragraph("summary", if is_stuck { say!("engine.noReview") } else { words::summary(review) })
}
