use yew::prelude::*;

use crate::components::controls::{Slider, slider};
use crate::game::Mark;
use crate::model::analysis::Review;
use crate::words::{number, say};

/// The picture's size, in its own units.
const WIDTH: usize = 1000;
const HEIGHT: f64 = 160.0;

/// Who was ahead, turn by turn, with X's share from below. A slider over it picks the turn.
pub fn graph(review: &Review, shown: usize, on_turn: Callback<usize>) -> Html {
    let turn_slider = slider(Slider {
        label: say!("review.slider"),
        range: [1, review.turns()],
        value: shown + 1,
        shown: number(shown + 1),
        on_slide: on_turn.reform(|number: usize| number - 1),
    });
    html! {
        <div class="graph">
            <svg viewBox="0 -12 1000 184" aria-hidden="true">{ for review.is_ready().then(|| curves(review, shown)) }</svg>
            { turn_slider }
        </div>
    }
}

fn curves(review: &Review, shown: usize) -> Html {
    let sign = if review.game.viewer() == Mark::X { 1.0 } else { -1.0 };
    let point = |turns: usize| {
        let depth = HEIGHT * (1.0 - sign * review.value(turns)) / 2.0;
        format!("{} {}", WIDTH * turns / review.turns(), depth as u32)
    };
    let samples = (0..=review.turns()).step_by(review.turns().div_ceil(WIDTH));
    let curve = Vec::from_iter(samples.map(point)).join(" ");
    let dot = |turn: usize| format!("M{}h0", point(turn + 1));
    let mistakes = (0..review.turns()).filter(|&turn| review.is_mistake(turn));
    html! {
        <>
            <path class="share o" d={format!("M0 0 {curve}V0")} />
            <path class="share x" d={format!("M0 160 {curve}V160")} />
            <path class="curve" d={format!("M{curve}")} />
            <path class="shown" d={dot(shown)} />
            <path class="mistakes" d={String::from_iter(mistakes.map(dot))} />
        </>
    }
}
