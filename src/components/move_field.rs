use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::session::Action;

#[derive(Properties, PartialEq)]
pub struct MoveFieldProps {
    /// How many typed moves have been played. The field empties when it grows.
    pub accepted: u32,
    pub is_refused: bool,
    pub on_action: Callback<Action>,
}

/// Takes a typed move. Refused text stays, to be corrected.
#[component]
pub fn MoveField(props: &MoveFieldProps) -> Html {
    let field = use_node_ref();
    use_effect_with(props.accepted, {
        let field = field.clone();
        move |_| field.cast::<HtmlInputElement>().map_or((), |input| input.set_value(""))
    });
    let onsubmit = props.on_action.reform({
        let field = field.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            Action::Type(
                field.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default(),
            )
        }
    });
    html! {
        <form class="move-field" {onsubmit}>
            <label for="move">{ "Type a move" }</label>
            <input
                ref={field}
                type="text"
                id="move"
                name="move"
                placeholder="2 3 or c2"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-invalid={props.is_refused.then_some("true")}
                aria-describedby={props.is_refused.then_some("problem")}
            />
            <button>{ "Play" }</button>
        </form>
    }
}
