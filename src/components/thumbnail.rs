use yew::prelude::*;

use crate::game::{Mark, Position};

/// A small picture of a board, drawn with ten units to a square.
pub fn thumbnail(position: &Position) -> Html {
    let size = usize::from(position.rules().size());
    let width = 10 * size;
    let grid = (1..size).map(|line| format!("M{0} 0v{width}M0 {0}h{width}", 10 * line));
    let marks = |side: Mark, shape: &str| -> String {
        let squares = position.marks(side).iter();
        squares.map(|at| format!("M{} {}{shape}", 10 * at.column(), 10 * at.row())).collect()
    };
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {width} {width}")} aria-hidden="true">
            <path class="ruling" d={String::from_iter(grid)} />
            <path class="x" d={marks(Mark::X, "m2.5 2.5 5 5m0-5-5 5")} />
            <path class="o" d={marks(Mark::O, "m5 2.2a2.8 2.8 0 0 0 0 5.6 2.8 2.8 0 0 0 0-5.6")} />
        </svg>
    }
}
