//! The review's table of skill and luck.

use yew::prelude::*;

use super::moves::{page, turn_name};
use crate::components::controls::paragraph;
use crate::components::text;
use crate::model::analysis::Review;
use crate::words::review::{in_points, ledger_rows};
use crate::words::{points, say};

pub fn points_table(review: &Review, shown: usize) -> Html {
    let of_turn = |turn| {
        let luck = review.has_luck().then(|| review.luck(turn));
        let values = [Some(review.movers_skill(turn)), luck, Some(review.value(turn + 1))];
        let (mover, played) = (review.events(turn).mover, review.game.record.turns()[turn]);
        row(turn_name(turn, mover, played), values.into_iter().flatten().map(in_points).collect())
    };
    let luck = review.has_luck().then(|| say!("points.luck"));
    let headings = [say!("review.slider"), say!("points.skill")]
        .into_iter()
        .chain(luck)
        .chain([say!("points.total")]);
    html! {
        <>
            { paragraph("quiet", say!("points.scale", mark = review.game.viewer())) }
            <table class="ledger">{ for ledger_rows(review).into_iter().map(|(label, sum)| row(label, vec![sum])) }</table>
            <table class="points">
                <tr>{ for headings.map(|words| html! { <th scope="col">{ text(words) }</th> }) }</tr>
                { for page(shown).take_while(|&turn| turn < review.turns()).map(of_turn) }
            </table>
        </>
    }
}

fn row(label: String, values: Vec<i32>) -> Html {
    html! {
        <tr>
            <th scope="row">{ text(label) }</th>
            { for values.into_iter().map(|value| html! { <td>{ text(points(value)) }</td> }) }
        </tr>
    }
}
