use yew::prelude::*;

use crate::components::text;
use crate::game::{Mark, Tally};
use crate::machine::Odds;
use crate::words::{number, percent, say};

/// A line is drawn through at most so many of the games.
const MOST_POINTS: usize = 135;

/// One of the three ways for a game to end.
struct Kind {
    class: &'static str,
    name: String,
    count: fn(&Tally) -> u32,
    exact: Option<f64>,
}

/// The share of X's wins, the draws and O's wins as the games add up, beside the exact odds.
/// There must have been a game.
pub fn experiment(tallies: &[Tally], odds: Option<Odds>) -> Html {
    let wins = |mark: Mark| say!("score.wins", mark = mark);
    let kinds = [
        Kind {
            class: "x",
            name: wins(Mark::X),
            count: |it| it.wins,
            exact: odds.map(|it| it.win()),
        },
        Kind {
            class: "draw",
            name: say!("watch.draws"),
            count: |it| it.draws,
            exact: odds.map(|it| it.draw()),
        },
        Kind {
            class: "o",
            name: wins(Mark::O),
            count: |it| it.losses,
            exact: odds.map(|it| it.loss()),
        },
    ];
    let games = tallies.len();
    let count = |kind: &Kind, game: usize| (kind.count)(&tallies[game]);
    let share = |kind: &Kind, game: usize| f64::from(count(kind, game)) / (game + 1) as f64;
    let height = |share: f64| (140.0 - 130.0 * share).round() as i32;
    let lines = |kind: &Kind| {
        let drawn = (0..games).rev().step_by(games.div_ceil(MOST_POINTS));
        let points = drawn.map(|game| {
            format!(" {} {}", 40 + 270 * (game + 1) / games, height(share(kind, game)))
        });
        html! {
            <g class={kind.class}>
                <path d={format!("M{}h0", String::from_iter(points))} />
                if let Some(exact) = kind.exact {
                    <path class="exact" d={format!("M40 {}h270", height(exact))} />
                }
            </g>
        }
    };
    let row = |kind: &Kind| {
        html! {
            <tr class={kind.class}>
                <th scope="row">{ text(&kind.name) }</th>
                <td><b>{ text(number(count(kind, games - 1) as usize)) }</b></td>
                <td>{ text(percent(share(kind, games - 1))) }</td>
                <td>{ kind.exact.map(|it| text(percent(it))) }</td>
            </tr>
        }
    };
    let scale = [0.0, 0.5, 1.0].map(|share| label(18, height(share) + 4, percent(share)));
    html! {
        <figure class="chart results">
            <svg viewBox="0 0 330 165" aria-hidden="true" direction="ltr">
                <path class="ruling" d="M40 10v130h270" />
                { for kinds.iter().map(lines) }
                <g>{ for scale.into_iter().chain([label(40, 160, number(0)), label(310, 160, number(games))]) }</g>
            </svg>
            <table>
                <tr>
                    <td />
                    <th scope="col" colspan="2">{ text(say!("watch.soFar")) }</th>
                    if odds.is_some() {
                        <th scope="col">{ swatch("exact") }{ text(say!("watch.exact")) }</th>
                    } else {
                        <td />
                    }
                </tr>
                { for kinds.iter().map(row) }
            </table>
        </figure>
    }
}

fn label(x: i32, y: i32, words: String) -> Html {
    html! { <text key={format!("{x} {y} {words}")} x={x.to_string()} y={y.to_string()}>{ words }</text> }
}

/// A short piece of a line, to say which is which.
fn swatch(class: &'static str) -> Html {
    html! { <svg class="swatch" viewBox="0 0 30 4" aria-hidden="true"><path {class} d="M0 2h30" /></svg> }
}
