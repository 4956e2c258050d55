//! The analysis board. It takes the page's place.

mod candidates;
mod editor;
mod graph;
mod guide;
mod moves;
mod points;
mod sharing;
mod why;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::Dispatch;
use super::alert::alert;
use super::board::{Board, DataAttributes, outcome_name};
use super::button::button;
use super::controls::{folded, paragraph};
use super::icons::CLOSE;
use super::move_field::MoveField;
use super::screen::{Heading, status};
use crate::game::{Outcome, Position, Record};
use crate::model::analysis::{self, Study};
use crate::model::{Action, Model, Notice, Problem};
use crate::notation::{Link, move_list};
use crate::words::{analysis as words, games, problems, say};

fn act(action: analysis::Action) -> Action {
    Action::Analysis(action)
}

pub fn analysis(model: &Model, move_field: &NodeRef, dispatch: &Dispatch) -> Html {
    let Some(study) = model.analysis.study() else { return Html::default() };
    let (record, review) = (shown_record(study), study.review.as_ref());
    let is_refused = model.problem.as_ref().is_some_and(Problem::is_of_typing);
    let is_editing = study.editor.is_some();
    html! {
        <div
            class={classes!("page", "analysis", is_editing.then_some("editing"))}
            data-review={review.map(|_| "")}
            data-shown-turn={review.map(|it| (it.shown + 1).to_string())}
        >
            <header class="masthead">
                <Heading title={if is_editing { say!("analysis.setUp") } else { say!("analysis.title") }} />
                { button("round", CLOSE, say!("button.close"), Action::Show(None)) }
            </header>
            <ReturnFocus />
            if !is_refused {
                { alert(model) }
            }
            <div class="stage" onclick={free_arrows}>
                <Board
                    scene={Rc::new(study.scene())}
                    label={say!("board.label", game = games::name(record.rules()))}
                    on_square={dispatch.0.reform(|square| act(analysis::Action::Tap(square)))}
                    attributes={DataAttributes::of(&Link::new(record.clone(), study.game.players), "both")}
                    turns={study.lines.cursor()}
                    takes_arrows={is_editing}
                    coordinates=true
                />
            </div>
            { study_status(study, record.position(), model) }
            { printed(&record) }
            <div class="panel">
                if let Some(editor) = &study.editor {
                    { editor::editor(editor, dispatch) }
                } else {
                    { guide::steps(study) }
                    if let Some(review) = review {
                        { guide::summary(review, model.has_engine_failed()) }
                        { graph::graph(review, dispatch.0.reform(|turn| guide::step(analysis::Step::Show(turn)))) }
                    }
                    { moves::lightning(study, dispatch) }
                    { candidates::candidates(study, dispatch) }
                    { moves::list(study) }
                    if let Some(review) = review.filter(|it| it.is_ready()) {
                        { folded(say!("points.title"), points::points_table(review)) }
                    }
                }
                // On a phone, the top of the page is far from here.
                if is_refused {
                    { alert(model) }
                }
                <MoveField
                    node={move_field}
                    board_size={record.rules().size()}
                    is_covered=false
                    {is_refused}
                    is_analysing=true
                />
                { sharing::sharing(study, model.notice == Some(Notice::LinkCopied)) }
            </div>
        </div>
    }
}

fn shown_record(study: &Study) -> Record {
    match &study.editor {
        Some(editor) => {
            Record::starting_at(editor.position().unwrap_or(Position::new(editor.setup.rules)))
        }
        None => study.lines.record().clone(),
    }
}

fn study_status(study: &Study, position: &Position, model: &Model) -> Html {
    let detail = match (study.editor.as_ref().map(|it| it.position()), model.notice) {
        (Some(Err(error)), _) => {
            return status(say!("study.impossible"), problems::setup(error), "wrong", model);
        }
        (Some(Ok(_)), _) => say!("study.how"),
        (None, Some(Notice::Refused(cause))) => problems::refusal(cause),
        (None, _) => words::sentence(study),
    };
    let headline = match position.outcome() {
        Some(Outcome::Won(name)) => say!("result.named", name = name),
        Some(Outcome::Draw) => say!("result.draw"),
        None => say!("turn.named", name = position.to_move()),
    };
    status(
        headline,
        detail,
        position.outcome().map_or(position.to_move().name(), outcome_name),
        model,
    )
}

/// What goes with the board on paper.
fn printed(record: &Record) -> Html {
    let (rules, position) = (record.rules(), record.position());
    let lines = [
        Some(games::labels(rules).join(" · ")),
        position.outcome().is_none().then(|| say!("study.mover", mark = position.to_move())),
        Some(move_list::write(record.played())),
    ];
    html! { <div class="printed">{ for lines.into_iter().flatten().map(|it| paragraph("", it)) }</div> }
}

/// A square that was clicked would keep the arrow keys from the moves.
fn free_arrows(click: MouseEvent) {
    if click.detail() > 0
        && let Some(square) = click.target_dyn_into::<HtmlElement>()
    {
        let _ = square.blur();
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
