//! The review's list of turns, and its table of points.

use std::ops::Range;

use yew::prelude::*;

use super::review::step;
use crate::components::button::Button;
use crate::components::controls::paragraph;
use crate::components::icons::{BOLT, icon};
use crate::components::text;
use crate::machine::judge::Grade;
use crate::model::analysis::{Review, Step};
use crate::words::review::{in_points, ledger_rows};
use crate::words::{points, say};

/// A longer game is listed a page at a time. The slider and the arrows reach the rest.
const PAGE: usize = 150;

fn page(review: &Review) -> Range<usize> {
    let first = review.shown / PAGE * PAGE;
    first..review.turns().min(first + PAGE)
}

fn name(review: &Review, turn: usize) -> String {
    let events = review.events(turn);
    format!("{}. {} {}", turn + 1, events.mover, events.placed)
}

pub fn turn_list(review: &Review) -> Html {
    let item = |turn| {
        let (class, detail) = match review.grade(turn) {
            None | Some(Grade::Best | Grade::Good) => ("", None),
            Some(Grade::Mistake) => ("mistake", Some(say!("review.mistake"))),
            Some(Grade::Blunder) => ("mistake blunder", Some(say!("review.blunder"))),
        };
        html! {
            <Button
                {class}
                picture={Html::from_iter(review.events(turn).cleared.map(|_| icon(BOLT, "logo")))}
                label={name(review, turn)}
                {detail}
                is_chosen={turn == review.shown}
                action={step(Step::Show(turn))}
            />
        }
    };
    html! { <div class="turns">{ for page(review).map(item) }</div> }
}

pub fn points_table(review: &Review) -> Html {
    let of_turn = |turn| {
        let luck = review.has_luck().then(|| review.luck(turn));
        let values = [Some(review.movers_skill(turn)), luck, Some(review.value(turn + 1))];
        row(name(review, turn), values.into_iter().flatten().map(in_points).collect())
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
                { for page(review).map(of_turn) }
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
