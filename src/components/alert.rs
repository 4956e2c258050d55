use yew::prelude::*;

use super::controls::button;
use super::glyphs::CLOSE;
use crate::session::Action;

pub fn alert(text: String, on_action: &Callback<Action>) -> Html {
    html! {
        <div class="alert">
            <p role="alert" id="problem">{ text }</p>
            { button("bare", Some(CLOSE), "Dismiss", Some(Action::DismissProblem), on_action) }
        </div>
    }
}
