//! What the analysis board and its editor have in common.

use yew::prelude::*;

use crate::components::alert::alert;
use crate::components::board::outcome_name;
use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::frame::{Heading, status};
use crate::components::icons::CLOSE;
use crate::components::move_field::{Purpose, move_field};
use crate::game::{Outcome, Position, Record, Rules};
use crate::model::{Action, Model, Problem};
use crate::notation::move_list;
use crate::words::{games, say};

pub fn masthead(title: String, model: &Model) -> Html {
    html! {
        <>
            <header class="masthead">
                <Heading {title} />
                { button("round", CLOSE, say!("button.close"), Action::Back) }
            </header>
            if !is_refused(model) {
                { alert(model) }
            }
        </>
    }
}

/// On a phone the top of the page is far from the field, so a refusal is shown beside it.
pub fn field_with_alert(purpose: Purpose, rules: Rules, field: &NodeRef, model: &Model) -> Html {
    html! {
        <>
            if is_refused(model) {
                { alert(model) }
            }
            { move_field(purpose, rules, field, model) }
        </>
    }
}

pub fn turn_status(position: &Position, detail: String, model: &Model) -> Html {
    let headline = match position.outcome() {
        Some(Outcome::Won(name)) => say!("result.named", name = name),
        Some(Outcome::Draw) => say!("result.draw"),
        None => say!("turn.named", name = position.to_move()),
    };
    let tone = position.outcome().map_or(position.to_move().name(), outcome_name);
    status(headline, detail, tone, model)
}

/// What goes with the board on paper.
pub fn printed(record: &Record) -> Html {
    let (rules, position) = (record.rules(), record.position());
    let lines = [
        Some(games::labels(rules).join(" · ")),
        position.outcome().is_none().then(|| say!("study.mover", mark = position.to_move())),
        Some(move_list::write(record.played())),
    ];
    html! { <div class="printed">{ for lines.into_iter().flatten().map(|it| paragraph("", it)) }</div> }
}

fn is_refused(model: &Model) -> bool {
    model.problem.as_ref().is_some_and(Problem::is_of_typing)
}
