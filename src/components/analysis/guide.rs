//! The buttons that walk through the game and its mistakes.

use yew::prelude::*;

use super::act;
use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::icons::{AGAIN, BACK, BULB, FORWARD, QUESTION};
use crate::model::analysis::{self, Guide, Review, Step, Study, Walk};
use crate::model::{Action, play};
use crate::words::{review as words, say};

pub fn step(step: Step) -> Action {
    act(analysis::Action::Step(step))
}

pub fn walk(walk: Walk) -> Action {
    act(analysis::Action::Walk(walk))
}

pub fn steps(study: &Study) -> Html {
    let (cursor, turns) = (study.lines.cursor(), study.lines.record().turns().len());
    let guide = study.guide().map(|guide| match guide {
        Guide::Reveal => (BULB, say!("quiz.reveal"), Step::Reveal),
        Guide::FindBetter(turn) => (QUESTION, say!("analysis.findBetter"), Step::Ask(turn)),
        Guide::NextMistake(turn) => (QUESTION, say!("analysis.nextMistake"), Step::Ask(turn)),
    });
    let again_class = if guide.is_some() { "again" } else { "again primary" };
    html! {
        <div class="steps">
            { button("round turn repeatable", BACK, say!("review.previous"), (cursor > 0).then(|| walk(Walk::Back))) }
            if let Some((icon, label, next)) = guide {
                { button("primary", icon, label, step(next)) }
            }
            { button("round turn forward repeatable", FORWARD, say!("review.next"), (cursor < turns).then(|| walk(Walk::Forward))) }
            if let Some(review) = &study.review {
                { button(again_class, AGAIN, say!("review.again"), Action::Play(play::Action::TryAgain(review.retry().into())).chosen()) }
            }
        </div>
    }
}

pub fn summary(review: &Review, has_engine_failed: bool) -> Html {
    let is_stuck = !review.is_ready() && has_engine_failed;
    paragraph("summary", if is_stuck { say!("engine.noReview") } else { words::summary(review) })
}
