use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::{text, use_dispatch};
use crate::model::{Action, Name, Preference};
use crate::remote::log::MAX_NAME;

#[derive(Properties, PartialEq)]
pub struct NameFieldProps {
    pub label: String,
    /// Makes the choice that a name stands for.
    pub preference: Callback<Name, Preference>,
    pub name: Name,
}

/// Saves a name as it is typed.
#[component]
pub fn NameField(NameFieldProps { label, preference, name }: &NameFieldProps) -> Html {
    // The saved name is trimmed, and the one being typed must not be.
    let typed = use_state(|| name.as_str().to_owned());
    let (value, preference) = ((*typed).clone(), preference.clone());
    let oninput = use_dispatch().reform(move |event: InputEvent| {
        let name = event.target_unchecked_into::<HtmlInputElement>().value();
        typed.set(name.clone());
        Action::Prefer(preference.emit(name.into()))
    });
    html! {
        <label class="field">
            { text(label) }
            <input type="text" dir="auto" maxlength={MAX_NAME.to_string()} {value} {oninput} />
        </label>
    }
}
