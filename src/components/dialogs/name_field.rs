use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::{text, use_dispatch};
use crate::model::{Action, Name};
use crate::remote::log::MAX_NAME;

#[derive(Properties, PartialEq)]
pub struct NameFieldProps {
    pub label: String,
    /// What to do with a name, at each letter.
    pub action: Callback<Name, Action>,
    pub name: Name,
}

#[component]
pub fn NameField(NameFieldProps { label, action, name }: &NameFieldProps) -> Html {
    // The saved name is trimmed, and the one being typed must not be.
    let typed = use_state(|| name.as_str().to_owned());
    let value = if Name::from(&*typed) == *name { (*typed).clone() } else { name.as_str().into() };
    let action = action.clone();
    let oninput = use_dispatch().reform(move |event: InputEvent| {
        let name = event.target_unchecked_into::<HtmlInputElement>().value();
        typed.set(name.clone());
        action.emit(name.into())
    });
    html! {
        <label class="field">
            { text(label) }
            <input type="text" dir="auto" autocomplete="off" maxlength={MAX_NAME.to_string()} {value} {oninput} />
        </label>
    }
}
