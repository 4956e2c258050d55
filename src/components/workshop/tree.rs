//! A search's tree, with a small board for each node.

use yew::prelude::*;

use crate::components::icons::{BOLT, SCISSORS};
use crate::components::thumbnail::{small_board, tiles};
use crate::game::Mark;
use crate::machine::minimax::{Bound, Kind};
use crate::model::workshop::picture::{Drawn, Picture, State};
use crate::words::review::in_points;
use crate::words::{fine_percent, say, workshop as words};

/// The picture's width, and a row's height. A board is 30 by 30, with its value under it.
const WIDTH: f64 = 324.0;
const ROW: f64 = 62.0;
const BOARD_TOP: f64 = 14.0;
const VALUE_BOTTOM: f64 = BOARD_TOP + 45.0;

/// The textbooks' signs for Max and Min, as paths of an icon.
pub const MAX: &str = "M12 4 3 20h18z";
pub const MIN: &str = "M12 20 3 4h18z";

/// Values are for `max`.
pub fn tree(picture: &Picture, max: Mark) -> Html {
    let in_view = || picture.boards.iter().filter(|it| picture.rows.contains(&it.row));
    let (top, height) = (ROW * picture.rows.start as f64, ROW * picture.rows.len() as f64);
    html! {
        <svg class="tree" viewBox={format!("0 {top} {WIDTH} {height}")} role="img" aria-label={say!("search.tree")} direction="ltr" translate="no">
            <g>{ for in_view().map(|it| edge(it, picture)) }</g>
            <g>{ for in_view().map(|it| node(it, max)) }</g>
        </svg>
    }
}

fn state_name(state: State) -> &'static str {
    match state {
        State::Waiting => "waiting",
        State::Open(_) => "open",
        State::Done(..) => "done",
        State::CutOff => "cut-off",
    }
}

fn edge(board: &Drawn, picture: &Picture) -> Html {
    let Some(edge) = board.edge else { return Html::default() };
    let (x, y) = (WIDTH * board.across, ROW * board.row as f64);
    // A parent that is out of view lies straight above.
    let is_shown = board.row > picture.rows.start;
    let from = if is_shown { WIDTH * picture.boards[edge.parent].across } else { x };
    let is_active = board.is_current || matches!(board.state, State::Open(_));
    let class = classes!(state_name(board.state), (edge.is_chosen || is_active).then_some("taken"));
    html! { <path {class} d={format!("M{from:.1} {}L{x:.1} {}", y - ROW + VALUE_BOTTOM, y + BOARD_TOP - 2.0)} /> }
}

fn node(board: &Drawn, max: Mark) -> Html {
    let (x, y) = (WIDTH * board.across - 15.0, ROW * board.row as f64 + BOARD_TOP);
    let class = classes!("node", state_name(board.state), board.is_current.then_some("current"));
    html! {
        <g {class} transform={format!("translate({x:.1} {y})")}>
            <rect x="-1.5" y="-1.5" width="33" height="33" rx="3" />
            if let Some(edge) = board.edge {
                if let Some(chance) = edge.chance {
                    { tiles(edge.turn.strike.into_iter().collect(), "struck") }
                    <text class="chance" x="15" y="-4">{ fine_percent(chance) }</text>
                } else {
                    { tiles([edge.turn.square].into_iter().collect(), "played") }
                }
            }
            { small_board(&board.position) }
            { value(board, max) }
        </g>
    }
}

/// Until a node has a value, a sign says how it will come by one.
fn value(board: &Drawn, max: Mark) -> Html {
    let sign = |path: &'static str, class: &'static str| {
        html! { <path class={classes!("sign", class)} d={path} transform="translate(9 33) scale(.5)" /> }
    };
    let (bound, value) = match (board.state, board.kind) {
        (State::Done(bound, value), _) => (bound, value),
        (State::Open(Some(so_far)), _) => (Bound::Exact, so_far),
        (State::CutOff, _) => return sign(SCISSORS, "scissors"),
        (_, Kind::Max) => return sign(MAX, max.name()),
        (_, Kind::Min) => return sign(MIN, max.other().name()),
        (_, Kind::Chance) => return sign(BOLT, "logo"),
        (_, Kind::End | Kind::Limit) => return Html::default(),
    };
    let favoured = match in_points(value) {
        ..0 => max.other().name(),
        0 => "draw",
        1.. => max.name(),
    };
    html! { <text class={classes!("value", favoured)} x="15" y="42.5">{ words::value(bound, value) }</text> }
}
