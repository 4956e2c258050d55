use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::{text, use_dispatch};
use crate::model::{Action, Preference};
use crate::remote::view::MAX_NAME;

#[derive(Properties, PartialEq)]
pub struct NameFieldProps {
    pub label: String,
    pub preference: Preference,
    pub name: String,
}

/// Saves a name as it is typed.
#[component]
pub fn NameField(NameFieldProps { label, preference, name }: &NameFieldProps) -> Html {
    // The saved name is trimmed, and the one being typed must not be.
    let typed = use_state(|| name.clone());
    let (value, preference) = ((*typed).clone(), *preference);
    let oninput = use_dispatch().reform(move |event: InputEvent| {
        let name = event.target_unchecked_into::<HtmlInputElement>().value();
        typed.set(name.clone());
        Action::Prefer(preference, name)
    });
    html! {
        <label class="field">
            { text(label) }
            <input type="text" dir="auto" maxlength={MAX_NAME.to_string()} {value} {oninput} />
        </label>
    }
}
