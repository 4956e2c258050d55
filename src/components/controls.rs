//! The small parts that dialogs are made of.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::text;

/// A titled group of choices.
pub fn group(class: &'static str, title: String, choices: Html) -> Html {
    html! {
        <fieldset>
            <legend>{ text(title) }</legend>
            <div {class}>{ choices }</div>
        </fieldset>
    }
}

/// A part that stays folded until it is asked for.
pub fn folded(title: String, content: Html) -> Html {
    html! { <details><summary>{ text(title) }</summary>{ content }</details> }
}

pub fn paragraph(class: &'static str, words: String) -> Html {
    html! { <p {class}>{ text(words) }</p> }
}

/// A row of dots. Each has whether it is done, and whether it is the one that the person is at.
pub fn pips(dots: impl IntoIterator<Item = (bool, bool)>) -> Html {
    let pip = |(is_done, is_current): (bool, bool)| {
        html! { <i class={classes!(is_done.then_some("done"), is_current.then_some("current"))} /> }
    };
    html! { <span class="pips" aria-hidden="true">{ for dots.into_iter().map(pip) }</span> }
}

pub struct Slider {
    pub label: String,
    pub range: [usize; 2],
    pub value: usize,
    /// The value in words.
    pub shown: String,
    pub on_slide: Callback<usize>,
}

pub fn slider(Slider { label, range: [min, max], value, shown, on_slide }: Slider) -> Html {
    let oninput = on_slide.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        <label class="slider">
            { text(label) }
            <b aria-hidden="true">{ text(&shown) }</b>
            <input
                type="range"
                min={min.to_string()}
                max={max.to_string()}
                value={value.to_string()}
                aria-valuetext={shown}
                {oninput}
            />
        </label>
    }
}

/// A drop-down list of labels, each with whether it is the chosen one.
pub fn select(label: String, options: Vec<(String, bool)>, on_choose: Callback<usize>) -> Html {
    let onchange = on_choose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    let option = |(label, is_chosen): (String, bool)| {
        html! {
            <option key={format!("{label}{is_chosen}")} selected={is_chosen}>{ label }</option>
        }
    };
    html! { <label class="field">{ text(label) }<select {onchange}>{ for options.into_iter().map(option) }</select></label> }
}
