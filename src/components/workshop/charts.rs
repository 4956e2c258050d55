//! Charts of how often X wins, O wins and neither does.

use yew::prelude::*;

use crate::components::text;
use crate::game::{Mark, Tally};
use crate::machine::Odds;
use crate::model::training::{Curve, Point};
use crate::words::{number, percent, say};

/// A line is drawn through at most so many of the games.
const MOST_POINTS: usize = 135;

/// One of the three ways for a game to end.
struct Ending {
    class: &'static str,
    name: fn() -> String,
    count: fn(&Tally) -> u32,
    exact: fn(Odds) -> f64,
}

const ENDINGS: [Ending; 3] = [
    Ending { class: "x", name: || wins(Mark::X), count: |it| it.wins, exact: Odds::win },
    Ending { class: "draw", name: || say!("watch.draws"), count: |it| it.draws, exact: Odds::draw },
    Ending { class: "o", name: || wins(Mark::O), count: |it| it.losses, exact: Odds::loss },
];

fn wins(mark: Mark) -> String {
    say!("score.wins", mark = mark)
}

impl Ending {
    /// `None` with no games.
    fn share(&self, tally: Tally) -> Option<f64> {
        (tally.games() > 0).then(|| f64::from((self.count)(&tally)) / f64::from(tally.games()))
    }
}

/// Each result's share as the games add up, beside the exact odds.
pub fn experiment(tallies: &[Tally], odds: Option<Odds>) -> Html {
    let total = tallies.last().copied().unwrap_or_default();
    let games = [0, total.games()];
    let lines = |ending: &Ending| {
        let drawn = tallies.iter().rev().step_by(tallies.len().div_ceil(MOST_POINTS).max(1));
        let points = drawn.filter_map(|&it| Some(point(games, it.games(), ending.share(it)?)));
        html! {
            <g class={ending.class}>
                <path d={format!("M{}h0", String::from_iter(points))} />
                if let Some(odds) = odds {
                    <path class="exact" d={format!("M{}h270", point(games, 0, (ending.exact)(odds)))} />
                }
            </g>
        }
    };
    html! {
        <figure class="chart results">{ plot(games, ENDINGS.iter().map(lines).collect()) }{ table(total, odds) }</figure>
    }
}

/// The matchboxes' exact odds against their trainer as they learn. The dots are what really
/// happened between one point and the next.
pub fn learning_curve(curve: &Curve, caption: String) -> Html {
    let (curve, latest) = (curve.points(), curve.latest);
    let games = [curve[0].games, latest.games.max(curve[0].games + 1)];
    let lines = |ending: &Ending| {
        let exact = curve.iter().map(|it| point(games, it.games, (ending.exact)(it.odds)));
        let dot = |[from, to]: &[Point; 2]| {
            let share = ending.share(between(from.results, to.results))?;
            Some(format!("M{}h0", point(games, from.games.midpoint(to.games), share)))
        };
        html! {
            <g class={ending.class}>
                <path class="sampled" d={String::from_iter(curve.array_windows().filter_map(dot))} />
                <path class="exact" d={format!("M{}h0", String::from_iter(exact))} />
            </g>
        }
    };
    html! {
        <figure class="chart results learning">
            <figcaption>{ text(caption) }</figcaption>
            { plot(games, ENDINGS.iter().map(lines).collect()) }
            { table(latest.results, Some(latest.odds)) }
        </figure>
    }
}

/// The games that `later` has counted since `earlier`.
fn between(earlier: Tally, later: Tally) -> Tally {
    Tally::from(
        ENDINGS.each_ref().map(|it| (it.count)(&later).saturating_sub((it.count)(&earlier))),
    )
}

/// A point of a path, in a plot from one number of games to another.
fn point([first, last]: [u32; 2], games: u32, share: f64) -> String {
    let across = f64::from(games.saturating_sub(first)) / f64::from((last - first).max(1));
    format!(" {:.0} {:.1}", 40.0 + 270.0 * across, height(share))
}

fn height(share: f64) -> f64 {
    140.0 - 130.0 * share
}

fn plot([first, last]: [u32; 2], lines: Html) -> Html {
    let shares = [0.0, 0.5, 1.0].map(|share| label(18.0, height(share) + 4.0, percent(share)));
    let games = [(40.0, first), (310.0, last)].map(|(x, it)| label(x, 160.0, number(it as usize)));
    html! {
        <svg viewBox="0 0 330 165" aria-hidden="true" direction="ltr">
            <path class="ruling" d="M40 10v130h270" />
            { lines }
            <g>{ for shares.into_iter().chain(games) }</g>
        </svg>
    }
}

fn label(x: f64, y: f64, words: String) -> Html {
    html! { <text key={format!("{x} {y} {words}")} x={x.to_string()} y={y.to_string()}>{ words }</text> }
}

fn table(total: Tally, odds: Option<Odds>) -> Html {
    let row = |ending: &Ending| {
        html! {
            <tr class={ending.class}>
                <th scope="row">{ text((ending.name)()) }</th>
                <td><b>{ text(number((ending.count)(&total) as usize)) }</b></td>
                <td>{ ending.share(total).map(|it| text(percent(it))) }</td>
                <td>{ odds.map(|it| text(percent((ending.exact)(it)))) }</td>
            </tr>
        }
    };
    html! {
        <table>
            <tr>
                <td />
                <th scope="col" colspan="2">{ text(say!("watch.soFar")) }</th>
                if odds.is_some() {
                    <th scope="col">
                        <svg class="swatch" viewBox="0 0 30 4" aria-hidden="true"><path class="exact" d="M0 2h30" /></svg>
                        { text(say!("watch.exact")) }
                    </th>
                } else {
                    <td />
                }
            </tr>
            { for ENDINGS.iter().map(row) }
        </table>
    }
}
