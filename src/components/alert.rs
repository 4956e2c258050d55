use yew::prelude::*;

use super::button::button;
use super::icons::{CLOCK, CLOSE};
use super::text;
use crate::model::saved::StorageProblem;
use crate::model::{Action, Model, Sheet};
use crate::words::{problems, say};

/// What has gone wrong, if anything has. Every screen shows it.
pub fn alert(model: &Model) -> Html {
    let Some(words) = problems::alert(model) else { return Html::default() };
    html! {
        <div class="alert">
            <p id="problem" role="alert">{ text(words) }</p>
            // Games can be deleted there.
            if model.saved.storage_problem() == Some(StorageProblem::Full) {
                { button("pill", CLOCK, say!("past.title"), Action::Show(Some(Sheet::PastGames))) }
            }
            { button("round", CLOSE, say!("button.dismiss"), Action::Dismiss) }
        </div>
    }
}
