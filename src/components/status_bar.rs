use yew::prelude::*;

use super::text;
use crate::words::status::Sentence;

#[derive(Properties, PartialEq)]
pub struct StatusBarProps {
    pub news: Vec<Sentence>,
    pub headline: String,
    /// The headline's colour: a mark's name, or `draw`.
    pub tone: &'static str,
    pub is_over: bool,
    /// It stands under the news.
    #[prop_or_default]
    pub children: Html,
}

/// Screen readers hear only what is added, and each sentence is keyed by its text, so
/// nothing is announced twice.
#[component]
pub fn StatusBar(
    StatusBarProps { news, headline, tone, is_over, children }: &StatusBarProps,
) -> Html {
    let sentence = |Sentence { text, occasion, is_only_spoken, .. }: &Sentence| {
        html! {
            <span key={format!("{occasion}{text}")} class={is_only_spoken.then_some("unseen")}>{ format!("{text} ") }</span>
        }
    };
    html! {
        <div class="status" role="status" aria-atomic="false">
            { children.clone() }
            <p class="news">{ for news.iter().map(sentence) }</p>
            <p class={classes!("headline", *tone, is_over.then_some("over"))}>{ text(headline) }</p>
        </div>
    }
}
