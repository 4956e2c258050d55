use yew::prelude::*;

use crate::game::{Mark, Position, SquareSet};

/// A small picture of a board.
pub fn thumbnail(position: &Position) -> Html {
    thumbnail_with(position, Html::default())
}

/// The same, over a drawing that has ten units to a square.
pub fn thumbnail_with(position: &Position, drawing: Html) -> Html {
    let width = 10 * position.rules().size();
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {width} {width}")} aria-hidden="true">
            { drawing }
            { small_board(position) }
        </svg>
    }
}

/// Fills these squares of a small board.
pub fn tiles(squares: SquareSet, class: &'static str) -> Html {
    html! { <path {class} d={drawn(squares, "h10v10h-10z")} /> }
}

/// A path with this shape at the corner of each square.
fn drawn(squares: SquareSet, shape: &str) -> String {
    squares.iter().map(|at| format!("M{} {}{shape}", 10 * at.column(), 10 * at.row())).collect()
}

/// The lines and marks of a board, with ten units to a square.
pub fn small_board(position: &Position) -> Html {
    let size = usize::from(position.rules().size());
    let width = 10 * size;
    let ruling = |every: usize| -> String {
        let lines = (every..size).step_by(every);
        lines.map(|line| format!("M{0} 0v{width}M0 {0}h{width}", 10 * line)).collect()
    };
    let is_nested = !position.rules().small_boards().is_empty();
    let fading: SquareSet = position.next_to_vanish(position.to_move()).into_iter().collect();
    let marks = |side: Mark, shape| {
        html! {
            <g class={side.name()}>
                <path d={drawn(position.marks(side) - fading, shape)} />
                <path d={drawn(position.marks(side) & fading, shape)} opacity=".3" />
            </g>
        }
    };
    html! {
        <>
            <path class="ruling" d={ruling(1)} />
            <path d={is_nested.then(|| ruling(3))} />
            { marks(Mark::X, "m2.5 2.5 5 5m0-5-5 5") }
            { marks(Mark::O, "m5 2.2a2.8 2.8 0 0 0 0 5.6 2.8 2.8 0 0 0 0-5.6") }
        </>
    }
}
