use yew::prelude::*;

use super::button::button;
use super::icons::{AGAIN, CLOCK, CLOSE};
use crate::model::saved::StorageProblem;
use crate::model::{Action, Dialog, Model, Problem};
use crate::words::{CODE_MARKS, problems, say};

/// What has gone wrong, if anything has. Every screen shows it.
pub fn alert(model: &Model) -> Html {
    let Some(words) = problems::alert(model) else { return Html::default() };
    html! {
        <div class="alert">
            <p id="problem" role="alert">{ with_code(words) }</p>
            // Games can be deleted there.
            if model.saved.storage_problem() == Some(StorageProblem::Full) {
                { button("pill", CLOCK, say!("games.title"), Action::Show(Dialog::Games(None, 0))) }
            }
            // What is waiting for a download cannot go on without it.
            if model.is_engine_stuck() || model.problem == Some(Problem::NoPuzzles) {
                { button("pill", AGAIN, say!("puzzle.again"), Action::Retry) }
            } else {
                { button("round", CLOSE, say!("button.dismiss"), Action::Dismiss) }
            }
        </div>
    }
}

/// Like [`super::text`], but what is marked as code is set as code.
pub fn with_code(words: String) -> Html {
    let piece = |(index, piece): (usize, &str)| match piece.split_once(CODE_MARKS[1]) {
        Some((code, rest)) if index > 0 => {
            html! { <><code dir="ltr" translate="no">{ code }</code>{ rest }</> }
        }
        _ => piece.into(),
    };
    html! { <span key={words.clone()}>{ for words.split(CODE_MARKS[0]).enumerate().map(piece) }</span> }
}
