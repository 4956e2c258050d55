//! Ultimate's small boards, drawn over the squares.

use yew::prelude::*;

use super::icons;
use crate::game::{Outcome, SquareSet};
use crate::model::scene::Region;

/// `previewed` are the boards that the square being pointed at would send play to.
pub fn regions(regions: &[Region], previewed: SquareSet) -> Html {
    let region = |&Region { board, outcome, is_lit, is_pointed_at }: &Region| {
        let class = classes!(
            is_lit.then_some("lit"),
            outcome.map(|_| "closed"),
            (if previewed.is_empty() { is_pointed_at } else { previewed.contains(board) })
                .then_some("next")
        );
        let winner = match outcome {
            Some(Outcome::Won(winner)) => icons::mark(winner, "mark"),
            _ => Html::default(),
        };
        html! { <i {class}>{ winner }</i> }
    };
    html! { <div class="regions" aria-hidden="true">{ for regions.iter().map(region) }</div> }
}
