use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::text;

#[derive(Properties, PartialEq)]
pub struct AddressFieldProps {
    pub name: &'static str,
    pub label: String,
    pub url: String,
}

/// An address, selected and ready to be copied.
#[component]
pub fn AddressField(AddressFieldProps { name, label, url }: &AddressFieldProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let field = node.cast::<HtmlInputElement>();
        // The dialog around it opens after this, and takes the focus as it does.
        yew::platform::spawn_local(async move {
            if let Some(field) = field {
                let _ = field.focus();
                field.select();
            }
        });
    });
    html! {
        <label class="field">
            { text(label) }
            <input ref={node} type="text" name={*name} dir="ltr" readonly=true value={url.clone()} />
        </label>
    }
}
