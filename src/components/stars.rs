//! Stars, in a row and as they arrive.

use yew::prelude::*;

use super::icons::{STAR, icon};
use crate::model::Stars;

/// Those that have been earned are filled. If the last of them `is_new`, it lights up.
pub fn star_row(stars: Stars, is_new: bool) -> Html {
    let star = |nth: u32| {
        let is_earned = nth <= stars.count();
        let is_new = is_new && nth == stars.count();
        icon(STAR, classes!(is_earned.then_some("earned"), is_new.then_some("new")))
    };
    html! { <span class="stars" aria-hidden="true">{ for (1..=Stars::MOST).map(star) }</span> }
}
