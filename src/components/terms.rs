//! What the words in a piece of advice mean, one tap away.

use yew::prelude::*;

use super::button::button;
use super::icons::QUESTION;
use super::text;
use crate::model::{Action, Dialog, Term};
use crate::words::{say, terms as words};

/// There is no button if there are no terms.
pub fn opener(class: &'static str, terms: Vec<Term>) -> Html {
    html! {
        if !terms.is_empty() {
            { button(class, QUESTION, say!("term.ask"), Action::Show(Dialog::Terms(terms))) }
        }
    }
}

pub fn meanings(terms: &[Term]) -> Html {
    let entry = |&term: &Term| {
        html! { <><dt>{ text(words::name(term)) }</dt><dd>{ text(words::meaning(term)) }</dd></> }
    };
    html! { <dl class="terms">{ for terms.iter().map(entry) }</dl> }
}
