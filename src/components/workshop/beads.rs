//! The beads of a matchbox, each on the square that it stands for. A square is ten units wide.

use yew::prelude::*;

use crate::game::Square;
use crate::model::workshop::matchboxes::OpenBox;
use crate::words::number;

/// So many fit on a square one by one, in rows of four.
const MOST_BEADS: u32 = 12;

/// `change` is what the game's result has done to the beads of the move that was drawn.
pub fn beads(open: &OpenBox, change: Option<i32>) -> Html {
    let most = open.beads.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let pile = |&(square, count): &(Square, u32)| {
        let is_drawn = open.drawn == Some(square);
        let at = format!("translate({} {})", 10 * square.column(), 10 * square.row());
        let change = if is_drawn { change.unwrap_or(0) } else { 0 };
        html! {
            <g class={is_drawn.then_some("drawn")} transform={at}>
                if is_drawn {
                    <rect x=".6" y=".6" width="8.8" height="8.8" rx="1.5" />
                }
                if most <= MOST_BEADS {
                    { one_by_one(count, change) }
                } else if count > 0 {
                    { heap(count, most) }
                }
            </g>
        }
    };
    html! { <g class="beads" direction="ltr">{ for open.beads.iter().map(pile) }</g> }
}

/// The beads that were gained come last, and one that was lost leaves its outline.
fn one_by_one(count: u32, change: i32) -> Html {
    let (before, shown) = (count.saturating_add_signed(-change), count + u32::from(change < 0));
    let across =
        if shown > 9 { 4 } else { shown.isqrt() + u32::from(shown.isqrt().pow(2) < shown) };
    let spacing = if shown > 9 { 2.1 } else { 2.7 };
    let offset = |at: u32, of: u32| 5.0 + spacing * (f64::from(at) - f64::from(of - 1) / 2.0);
    let bead = |nth: u32| {
        let class = classes!((nth >= before).then_some("gained"), (nth >= count).then_some("lost"));
        let (x, y) = (offset(nth % across, across), offset(nth / across, shown.div_ceil(across)));
        html! { <circle {class} cx={format!("{x:.2}")} cy={format!("{y:.2}")} r={format!("{:.2}", 0.42 * spacing)} /> }
    };
    (0..shown).map(bead).collect()
}

/// Its area is its share of the largest heap's.
fn heap(count: u32, most: u32) -> Html {
    let radius = (4.4 * (f64::from(count) / f64::from(most)).sqrt()).max(0.6);
    html! {
        <>
            <circle class="heap" cx="5" cy="5" r={format!("{radius:.2}")} />
            <text x="5" y="6.3">{ number(count as usize) }</text>
        </>
    }
}
