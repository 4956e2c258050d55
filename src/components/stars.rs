//! Stars, in a row and as they arrive.

use yew::prelude::*;

use super::icons::{STAR, icon};
use crate::model::Stars;

/// Those that have been earned are filled, and one that is halfway there is pale.
/// If the last of them `is_new`, it lights up.
pub fn star_row(stars: Stars, is_new: bool) -> Html {
    let star = |nth: u32| {
        let is_earned = nth <= stars.count();
        let is_new = is_new && nth == stars.count();
        let is_near = nth == stars.count() + 1 && nth > 1 && stars.is_one_away();
        let classes = classes!(
            is_earned.then_some("earned"),
            is_near.then_some("near"),
            is_new.then_some("new")
        );
        icon(STAR, classes)
    };
    html! { <span class="stars" aria-hidden="true">{ for (1..=Stars::MOST).map(star) }</span> }
}
