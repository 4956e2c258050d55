use yew::prelude::*;

use crate::game::{Mark, Position, SquareSet};

/// A small picture of a board, drawn with ten units to a square.
pub fn thumbnail(position: &Position) -> Html {
    let size = usize::from(position.rules().size());
    let width = 10 * size;
    let ruling = |every: usize| -> String {
        let lines = (every..size).step_by(every);
        lines.map(|line| format!("M{0} 0v{width}M0 {0}h{width}", 10 * line)).collect()
    };
    let is_nested = !position.rules().small_boards().is_empty();
    let fading: SquareSet = position.next_to_vanish(position.to_move()).into_iter().collect();
    let drawn = |squares: SquareSet, shape: &str| -> String {
        let squares = squares.iter();
        squares.map(|at| format!("M{} {}{shape}", 10 * at.column(), 10 * at.row())).collect()
    };
    let marks = |side: Mark, shape| {
        html! {
            <g class={side.name()}>
                <path d={drawn(position.marks(side) - fading, shape)} />
                <path d={drawn(position.marks(side) & fading, shape)} opacity=".3" />
            </g>
        }
    };
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {width} {width}")} aria-hidden="true">
            <path class="ruling" d={ruling(1)} />
            <path d={is_nested.then(|| ruling(3))} />
            { marks(Mark::X, "m2.5 2.5 5 5m0-5-5 5") }
            { marks(Mark::O, "m5 2.2a2.8 2.8 0 0 0 0 5.6 2.8 2.8 0 0 0 0-5.6") }
        </svg>
    }
}
