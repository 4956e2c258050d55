use std::rc::Rc;

use yew::prelude::*;

use super::graph::graph;
use super::turns::{points_table, turn_list};
use crate::components::board::Board;
use crate::components::button::button;
use crate::components::controls::{folded, paragraph};
use crate::components::icons::{AGAIN, BACK, BULB, FORWARD};
use crate::components::{Dispatch, text};
use crate::model::Model;
use crate::model::analysis::{self, Step};
use crate::model::{Action, play};
use crate::words::players::PlayerNames;
use crate::words::{games, review as words, say};

pub fn step(step: Step) -> Action {
    Action::Analysis(analysis::Action::Step(step))
}

pub fn review(model: &Model, dispatch: &Dispatch) -> Html {
    let Some(review) = model.analysis.review() else { return Html::default() };
    let on_step = dispatch.0.reform(step);
    let show = |turn: Option<usize>| {
        turn.filter(|&turn| turn < review.turns()).map(|turn| step(Step::Show(turn)))
    };
    let is_stuck = !review.is_ready() && model.has_engine_failed();
    let summary = if is_stuck { say!("engine.noReview") } else { words::summary(review) };
    let is_mistake = review.is_mistake(review.shown);
    html! {
        <div class="review" data-review="" data-shown-turn={(review.shown + 1).to_string()}>
            { paragraph("summary", summary) }
            <div class="picture">
                <Board
                    scene={Rc::new(review.scene())}
                    label={say!("board.label", game = games::name(review.game.rules()))}
                    on_square={on_step.reform(Step::Guess)}
                />
            </div>
            <div class={classes!("coach", is_mistake.then_some("warning"))}>
                <p class="caption" aria-live="polite">
                    { text(words::caption(review, &PlayerNames::of(&review.game))) }
                </p>
                if review.is_asking() {
                    { button("pill", BULB, say!("quiz.reveal"), step(Step::Reveal)) }
                }
            </div>
            <div class="steps">
                { button("round turn repeatable", BACK, say!("review.previous"), show(review.shown.checked_sub(1))) }
                { button("primary", AGAIN, say!("review.again"), Action::Play(play::Action::TryAgain(review.game.id, review.turns_before_retry())).chosen()) }
                { button("round turn repeatable", FORWARD, say!("review.next"), show(Some(review.shown + 1))) }
            </div>
            { graph(review, on_step.reform(Step::Show)) }
            { turn_list(review) }
            if review.is_ready() {
                { folded(say!("points.title"), points_table(review)) }
            }
        </div>
    }
}
