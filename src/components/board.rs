use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::aim::{self, use_aiming};
use super::cell::Cell;
use super::keys;
use super::listener::use_window_listener;
use super::regions::regions;
use crate::game::{Outcome, Square};
use crate::model::scene::{Line, LineKind, Scene, Spot};
use crate::notation::Link;

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub scene: Rc<Scene>,
    pub label: String,
    pub on_square: Callback<Square>,
    pub attributes: DataAttributes,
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
        Self {
            turn: position.to_move().name(),
            outcome: position.outcome().map_or("playing", outcome_name),
            seat,
            link: link.to_string().into(),
            puzzle: None,
        }
    }

    /// For a game that may have been resigned, which its position does not show.
    pub fn ended(self, outcome: Option<Outcome>) -> Self {
        Self { outcome: outcome.map_or(self.outcome, outcome_name), ..self }
    }
}

pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won(winner) => winner.name(),
        Outcome::Draw => "draw",
    }
}

/// Draws a scene, and reports the square that is pressed.
#[component]
pub fn Board(
    BoardProps { scene, label, on_square, attributes, turns, takes_arrows, coordinates }: &BoardProps,
) -> Html {
    let size = usize::from(scene.size);
    let cells = use_memo(size, |size| Vec::from_iter((0..size * size).map(|_| NodeRef::default())));
    let (tab_stop, on_focus) = use_tab_stop(cells.clone(), *takes_arrows);
    let pointed = use_state_eq(|| None);
    let aiming = use_aiming(cells[0].clone(), scene.clone(), on_square.clone());
    let aimed = aiming.aimed.map(|(square, _)| square);
    // Cells are given a callback that never changes, so that only those with news are drawn again.
    let latest = use_mut_ref(Callback::noop);
    latest.replace(aiming.on_press.clone());
    let on_square = use_callback((), move |square, ()| {
        let on_square = latest.borrow().clone();
        on_square.emit(square);
    });
    let first_live_turn = use_first_live_turn(*turns);
    let is_new = use_is_new();
    // The grid hears these for all of its cells, which spares a large board a thousand listeners.
    let on_point = Callback::from({
        let (cells, pointed) = (cells.clone(), pointed.setter());
        move |event: Event| pointed.set(target_among(&cells, &event))
    });
    let on_leave = Callback::from({
        let pointed = pointed.setter();
        move |()| pointed.set(None)
    });
    let (is_dense, is_nested) = (size > 7, !scene.regions.is_empty());
    let class = classes!(
        "board",
        if size > 3 { "large" } else { "small" },
        is_dense.then_some("dense"),
        is_nested.then_some("nested"),
        coordinates.then_some("coordinates"),
        scene.is_stormy.then_some("stormy"),
    );
    // Drawn along with the rest of a new screen, so many cells would make one long task.
    if is_dense && is_new {
        return html! { <div {class} /> };
    }
    let cell = |index: usize| {
        let spot = &scene.spots[index];
        html! {
            <Cell
                spot={spot.clone()}
                turns_at_rest={turns_at_rest(spot, first_live_turn)}
                node={&cells[index]}
                is_tab_stop={index == tab_stop}
                on_square={&on_square}
            />
        }
    };
    let row = |row: usize| html! { <div role="row">{ for (row * size..(row + 1) * size).map(cell) }</div> };
    let pointed = pointed.and_then(|index: usize| scene.spots.get(index));
    let considered = aimed.and_then(|square| scene.spot_at(square)).or(pointed);
    let sends_to = considered.filter(|spot| spot.is_playable).map(|spot| spot.sends_to);
    html! {
        <div {class} dir="ltr" translate="no">
            { labels("columns", (b'a'..).take(size).map(|letter| char::from(letter).to_string())) }
            { labels("rows", (1..=size).map(|row| row.to_string())) }
            <div
                key={size}
                class="grid"
                role="grid"
                aria-label={label.clone()}
                data-board=""
                data-turn={attributes.turn}
                data-outcome={attributes.outcome}
                data-seat={attributes.seat}
                data-puzzle={attributes.puzzle}
                data-link={&attributes.link}
                onfocusin={on_focus}
                onkeyup={is_nested.then(|| on_point.reform(Event::from))}
                onpointerover={is_nested.then(|| on_point.reform(Event::from))}
                onpointerout={on_leave.reform(drop)}
                onfocusout={on_leave.reform(drop)}
            >
                { for (0..size).map(row) }
            </div>
            if is_nested {
                { regions(&scene.regions, sends_to.unwrap_or_default()) }
            }
            // It has two units to a square, so that centres are whole numbers.
            <svg class="lines" viewBox={format!("0 0 {0} {0}", 2 * size)} aria-hidden="true">
                { for scene.lines.iter().map(line) }
                if let Some(aimed) = aimed {
                    { aim::crosshair(aimed, scene.size) }
                }
            </svg>
            { aim::tray(scene, &aiming) }
        </div>
    }
}

/// A board is one tab stop, and the arrows move the focus within it. This gives the cell that is
/// the stop, and the callback that keeps it with the focus.
#[hook]
fn use_tab_stop(cells: Rc<Vec<NodeRef>>, takes_arrows: bool) -> (usize, Callback<FocusEvent>) {
    let focused = use_state_eq(|| 0);
    let tab_stop = if *focused < cells.len() { *focused } else { 0 };
    use_window_listener("keydown", {
        let cells = cells.clone();
        move |event: &KeyboardEvent| {
            let from = match target_among(&cells, event) {
                Some(index) => index,
                None if takes_arrows && keys::is_spare_arrow(event) => tab_stop,
                None => return,
            };
            let to = keys::on_board(event, from, cells.len().isqrt());
            if let Some(cell) = to.and_then(|to| cells[to].cast::<HtmlElement>()) {
                event.prevent_default();
                let _ = cell.focus();
            }
        }
    });
    let on_focus = Callback::from(move |event: FocusEvent| {
        focused.set(target_among(&cells, &event).unwrap_or_default());
    });
    (tab_stop, on_focus)
}

/// The place, in reading order, of the cell that an event happened on.
fn target_among(cells: &[NodeRef], event: &Event) -> Option<usize> {
    let target = event.target_dyn_into()?;
    cells.iter().position(|cell| cell.get().as_ref() == Some(&target))
}

/// Few squares have any, so a change of `first_live_turn` leaves the other cells alone.
fn turns_at_rest(spot: &Spot, first_live_turn: usize) -> Vec<usize> {
    let struck = spot.strikes.iter().map(|strike| strike.turn);
    let vanished = spot.vanished.map(|(turn, _)| turn);
    struck.chain(vanished).filter(|&turn| turn < first_live_turn).collect()
}

/// Whether this is still the task in which the component was first drawn.
#[hook]
fn use_is_new() -> bool {
    let is_new = use_state_eq(|| true);
    let setter = is_new.setter();
    use_effect_with((), move |()| {
        let timer = Timeout::new(0, move || setter.set(false));
        || drop(timer)
    });
    *is_new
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
