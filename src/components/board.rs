use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::aim::{self, use_aim};
use super::cell::Cell;
use super::keys;
use super::listener::use_window_listener;
use super::regions::regions;
use crate::game::{Outcome, Square};
use crate::model::scene::{Line, LineKind, Scene};
use crate::notation::Link;

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub scene: Rc<Scene>,
    pub label: String,
    pub on_square: Callback<Square>,
    /// Only the board being played has them.
    #[prop_or_default]
    pub attributes: Option<DataAttributes>,
    /// How many turns have been played. Without it, every turn in the scene is acted out.
    #[prop_or_default]
    pub turns: usize,
    /// Whether an arrow key brings the focus to the board from anywhere on the page.
    pub takes_arrows: bool,
    /// Whether 3 by 3 shows its coordinates. Larger boards always do.
    pub coordinates: bool,
}

/// What the board tells other programs. docs/formats.md describes each.
#[derive(Clone, PartialEq)]
pub struct DataAttributes {
    pub turn: &'static str,
    pub outcome: &'static str,
    pub seat: &'static str,
    pub link: AttrValue,
    pub puzzle: Option<&'static str>,
}

impl DataAttributes {
    pub fn of(link: &Link, seat: &'static str) -> Self {
        let position = link.record.position();
        let outcome = position.outcome().map_or("playing", outcome_name);
        Self {
            turn: position.to_move().name(),
            outcome,
            seat,
            link: link.to_string().into(),
            puzzle: None,
        }
    }
}

pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won(winner) => winner.name(),
        Outcome::Draw => "draw",
    }
}

/// It is one tab stop, and the arrows move within it from anywhere on the page.
#[component]
pub fn Board(
    BoardProps { scene, label, on_square, attributes, turns, takes_arrows, coordinates }: &BoardProps,
) -> Html {
    let size = usize::from(scene.size);
    let cells = use_memo(size, |size| Vec::from_iter((0..size * size).map(|_| NodeRef::default())));
    let focused = use_state_eq(|| 0);
    let pointed = use_state_eq(|| None);
    let on_point = use_callback(pointed.setter(), |index, pointed| pointed.set(index));
    let on_focus = use_callback(focused.setter(), |index, focused| focused.set(index));
    let link = attributes.as_ref().map(|attributes| attributes.link.clone());
    let aim = use_aim(cells[0].clone(), scene.clone(), link.clone(), on_square.clone());
    // Cells are given a callback that never changes, so that only those with news are drawn again.
    let latest = use_mut_ref(Callback::noop);
    latest.replace(aim.on_press.clone());
    let on_square = use_callback((), move |square, ()| {
        let on_square = latest.borrow().clone();
        on_square.emit(square);
    });
    let first_live_turn = use_first_live_turn(*turns);
    let tab_stop = if *focused < size * size { *focused } else { 0 };

    use_window_listener("keydown", {
        let (cells, takes_arrows) = (cells.clone(), *takes_arrows);
        move |event: &KeyboardEvent| {
            let from = match cells.iter().position(|cell| cell.get() == event.target_dyn_into()) {
                Some(index) => index,
                None if takes_arrows && keys::is_spare_arrow(event) => tab_stop,
                None => return,
            };
            let to = keys::on_board(event, from, size);
            if let Some(cell) = to.and_then(|to| cells[to].cast::<HtmlElement>()) {
                event.prevent_default();
                let _ = cell.focus();
            }
        }
    });
    let cell = |index: usize| {
        html! {
            <Cell
                spot={scene.spots[index].clone()}
                {index}
                {first_live_turn}
                node={cells[index].clone()}
                is_tab_stop={index == tab_stop}
                aim={(aim.square == Some(scene.spots[index].square)).then_some(scene.mover)}
                is_in_play={attributes.is_some()}
                on_square={&on_square}
                on_focus={&on_focus}
                on_point={&on_point}
            />
        }
    };
    let row = |row: usize| html! { <div role="row">{ for (row * size..(row + 1) * size).map(cell) }</div> };
    let pointed = pointed.and_then(|index: usize| scene.spots.get(index));
    let considered = aim.square.and_then(|square| scene.spot_at(square)).or(pointed);
    let sends_to = considered.filter(|spot| spot.is_playable).map(|spot| spot.sends_to);
    let is_nested = !scene.regions.is_empty();
    let fit = if size > 7 {
        "large dense"
    } else if size > 3 {
        "large"
    } else {
        "small"
    };
    html! {
        <div class={classes!("board", fit, coordinates.then_some("coordinates"), is_nested.then_some("nested"), scene.is_stormy.then_some("stormy"))} dir="ltr" translate="no">
            { labels("columns", (b'a'..).take(size).map(|letter| char::from(letter).to_string())) }
            { labels("rows", (1..=size).map(|row| row.to_string())) }
            <div
                key={size}
                class="grid"
                role="grid"
                aria-label={label.clone()}
                data-board={attributes.as_ref().map(|_| "")}
                data-turn={attributes.as_ref().map(|attributes| attributes.turn)}
                data-outcome={attributes.as_ref().map(|attributes| attributes.outcome)}
                data-seat={attributes.as_ref().map(|attributes| attributes.seat)}
                data-puzzle={attributes.as_ref().and_then(|attributes| attributes.puzzle)}
                data-link={link}
            >
                { for (0..size).map(row) }
            </div>
            if is_nested {
                { regions(&scene.regions, sends_to.unwrap_or_default()) }
            }
            // It has two units to a square, so that centres are whole numbers.
            <svg class="lines" viewBox={format!("0 0 {0} {0}", 2 * size)} aria-hidden="true">
                { for scene.lines.iter().map(line) }
                if let Some(aimed) = aim.square {
                    { aim::crosshair(aimed, scene.size) }
                }
            </svg>
            { aim::tray(scene, &aim) }
        </div>
    }
}

/// A turn is acted out when it is played. Those that Undo or a reload brings back are not.
#[hook]
fn use_first_live_turn(turns: usize) -> usize {
    let shown = use_mut_ref(|| turns);
    let first_live = use_mut_ref(|| turns);
    let before = shown.replace(turns);
    if turns != before && turns != before + 1 {
        first_live.replace(turns);
    }
    *first_live.borrow()
}

fn labels(class: &'static str, names: impl Iterator<Item = String>) -> Html {
    html! { <div {class} aria-hidden="true">{ for names.map(super::text) }</div> }
}

fn line(Line { squares, kind }: &Line) -> Html {
    let point = |at: Square| format!(" {} {}", 2 * at.column() + 1, 2 * at.row() + 1);
    let path = format!("M{}", String::from_iter(squares.iter().map(point)));
    let class = match kind {
        LineKind::Ending => classes!("ending"),
        LineKind::Threat(side) => classes!("threat", side.name()),
        LineKind::Open(side) => classes!("open", side.name()),
    };
    html! { <path {class} d={path} pathLength={(*kind == LineKind::Ending).then_some("1")} /> }
}
