//! The analysis board, and the editor that sets up a position for it.

mod candidates;
mod editor;
mod graph;
mod guide;
mod layout;
mod moves;
mod points;
mod sharing;
mod why;

pub use editor::editor;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::board::{Board, DataAttributes};
use super::controls::{folded, paragraph};
use super::move_field::Purpose;
use super::{Dispatch, keys, terms};
use crate::model::analysis::{self, Study, Walk};
use crate::model::{Action, Model, Term};
use crate::notation::Link;
use crate::words::{analysis as words, games, say};
use layout::{field_with_alert, masthead, printed, turn_status};

fn act(action: analysis::Action) -> Action {
    Action::Analysis(action)
}

pub fn analysis(study: &Study, model: &Model, field: &NodeRef, dispatch: &Dispatch) -> Html {
    let (line, review) = (study.line(), study.review());
    let shown = review.map(|review| study.turn_in_hand().min(review.turns() - 1));
    html! {
        <div class="page analysis" data-review={review.map(|_| "")} data-shown-turn={shown.map(|turn| (turn + 1).to_string())}>
            { masthead(say!("analysis.title"), model) }
            <ReturnFocus />
            <div class="stage" onclick={keys::free_arrows}>
                <Board
                    scene={Rc::new(study.scene().aimed_at(model.aim))}
                    label={say!("board.label", game = games::name(line.rules()))}
                    on_square={dispatch.0.reform(|square| act(analysis::Action::Tap(square)))}
                    attributes={DataAttributes::of(&Link::new(line.clone(), study.game().players()), "both")}
                    turns={study.cursor()}
                    takes_arrows=false
                    coordinates=true
                />
            </div>
            { turn_status(study.position(), words::sentence(study, model.people()), model) }
            { printed(line) }
            <div class="panel">
                { guide::steps(study) }
                if let Some(square) = study.advised() {
                    { terms::opener("pill meaning", Term::of_advice(study.position(), square, study.answer())) }
                }
                if let Some(check) = study.check() {
                    { paragraph("summary", words::check(check, line.rules())) }
                }
                if let Some((review, shown)) = review.zip(shown) {
                    { guide::summary(review, model.is_engine_stuck()) }
                    { graph::graph(review, shown, dispatch.0.reform(|turn| guide::walk(Walk::ToTurn(turn + 1)))) }
                }
                { moves::lightning(study, dispatch) }
                { candidates::candidates(study, model.is_engine_stuck(), dispatch) }
                { moves::list(study) }
                if let Some((review, shown)) = review.filter(|it| it.is_ready()).zip(shown) {
                    { folded(say!("points.title"), points::points_table(review, shown)) }
                }
                { field_with_alert(Purpose::Analysis, line.rules(), field, model) }
                { sharing::of_study(study, model) }
            </div>
        </div>
    }
}

/// When the board closes, the focus goes to whichever button for it is in view.
#[component]
fn ReturnFocus() -> Html {
    let give_back = || {
        for selector in [".toolbar .review", ".ending .review"] {
            if document().active_element() == document().body().map(Into::into)
                && let Ok(Some(opener)) = document().query_selector(selector)
            {
                let _ = opener.unchecked_into::<HtmlElement>().focus();
            }
        }
    };
    use_effect_with((), move |()| move || _ = Timeout::new(0, give_back).forget());
    Html::default()
}
