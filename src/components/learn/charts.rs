use yew::prelude::*;

use crate::components::text;
use crate::game::Mark;
use crate::model::Tally;
use crate::model::learn::watch::{CHANCES, OPENINGS, SERIES};
use crate::words::review::in_points;
use crate::words::{number, percent, points, say};

/// A bar for X's wins, the draws and O's wins.
pub fn results(tally: Tally) -> Html {
    let labels = [
        ("x", say!("score.wins", mark = Mark::X)),
        ("draw", say!("watch.draws")),
        ("o", say!("score.wins", mark = Mark::O)),
    ];
    let bar = |((class, label), count): ((&'static str, String), u32)| {
        html! {
            <label {class}>
                { text(label) }
                <progress max={SERIES.to_string()} value={count.to_string()} />
                <b>{ text(number(count as usize)) }</b>
            </label>
        }
    };
    html! { <div class="results">{ for labels.into_iter().zip(tally).map(bar) }</div> }
}

/// The value of each first move, against the chance of lightning. Each line has its own dashes.
pub fn openings(values: &[[f64; 3]]) -> Html {
    let names = OPENINGS.map(|(name, _)| name);
    let all = || values.iter().flatten().map(|&value| in_points(value));
    let (low, high) = (all().fold(0, i32::min), all().fold(1, i32::max));
    let height = |value: f64| {
        (10.0 + 130.0 * (f64::from(high) - 100.0 * value) / f64::from(high - low)) as i32
    };
    let across = |chance: u8| 40 + 3 * i32::from(chance);
    let line = |opening: usize| {
        let points = CHANCES
            .iter()
            .zip(values)
            .map(|(&at, it)| format!(" {} {}", across(at), height(it[opening])));
        html! { <path class={names[opening]} d={format!("M{}", String::from_iter(points))} /> }
    };
    let label = |x: i32, y: i32, words: String| html! { <text key={format!("{x} {y} {words}")} x={x.to_string()} y={y.to_string()}>{ words }</text> };
    let scale =
        [low, high].map(|level| label(16, height(f64::from(level) / 100.0) + 4, points(level)));
    let chances =
        CHANCES.iter().step_by(3).map(|&at| label(across(at), 160, percent(f64::from(at) / 100.0)));
    let key = |name: &'static str| {
        html! {
            <span><svg viewBox="0 0 30 4" aria-hidden="true"><path class={name} d="M0 2h30" /></svg>{ text(say!("opening.{}"[name])) }</span>
        }
    };
    html! {
        <figure class="openings">
            <figcaption>{ text(say!("watch.openings")) }</figcaption>
            <svg viewBox="0 0 330 165" aria-hidden="true" direction="ltr">
                <path class="ruling" d={format!("M40 10v130M40 {}h270", height(0.0))} />
                { for (0..3).map(line) }
                <g>{ for scale.into_iter().chain(chances) }</g>
            </svg>
            <div class="key">{ for names.map(key) }</div>
        </figure>
    }
}
