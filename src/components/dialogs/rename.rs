use yew::prelude::*;

use super::name_field::NameField;
use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::icons::CHECK;
use crate::model::{Action, Company, Model, PersonId};
use crate::words::say;

pub fn rename(model: &Model, company: Company) -> Html {
    html! {
        <>
            <div class="row">{ for company.people().into_iter().map(|it| person_field(it, say!("players.label"), model)) }</div>
            { paragraph("quiet", say!("players.scoreStays")) }
            { button("primary", CHECK, say!("players.done"), Action::Back) }
        </>
    }
}

pub fn person_field(person: PersonId, label: String, model: &Model) -> Html {
    let action = Callback::from(move |name| Action::Rename(person, name));
    html! { <NameField {label} {action} name={model.people().name(person)} /> }
}
