//! Where a square is smaller than a fingertip, one touch aims at it and a second plays it.

use std::rc::Rc;

use web_sys::{Element, PointerEvent};
use yew::prelude::*;

use super::icons::{self, CHECK, icon};
use super::listener::use_window_listener;
use super::text;
use crate::game::{Mark, Square};
use crate::model::scene::{Scene, Spot};
use crate::words::say;

/// In CSS pixels, which makes about 6 mm on a phone.
const FINGERTIP: f64 = 36.0;

/// Gives the square that is aimed at, and what a press on a square must go through.
///
/// `cell` is any square of the board. An aim is dropped when `game` changes.
#[hook]
pub fn use_aim(
    cell: NodeRef,
    scene: Rc<Scene>,
    game: Option<AttrValue>,
    on_square: Callback<Square>,
) -> (Option<Square>, Callback<Square>) {
    let aim = use_state_eq(|| None);
    // Safari calls every click a mouse's, so the press before it is asked.
    let needs_aim = use_mut_ref(|| false);
    use_effect_with(game, {
        let aim = aim.setter();
        move |_| aim.set(None)
    });
    use_window_listener("pointerdown", {
        let (aim, needs_aim) = (aim.setter(), needs_aim.clone());
        move |press: &PointerEvent| {
            let is_small = |cell: Element| cell.get_bounding_client_rect().width() < FINGERTIP;
            let is_on = |selector| {
                let target = press.target_dyn_into::<Element>();
                target.is_some_and(|it| matches!(it.closest(selector), Ok(Some(_))))
            };
            needs_aim.replace(
                press.pointer_type() == "touch"
                    && !is_on(".editing")
                    && cell.cast().is_some_and(is_small),
            );
            if !is_on(".board") {
                aim.set(None);
            }
        }
    });
    use_window_listener("keydown", {
        let needs_aim = needs_aim.clone();
        move |_: &KeyboardEvent| _ = needs_aim.take()
    });
    let is_playable = move |square| scene.spot_at(square).is_some_and(|spot| spot.is_playable);
    let aimed = aim.filter(|&square| is_playable(square));
    let on_press = Callback::from(move |square| {
        let is_aiming = needs_aim.take() && is_playable(square) && aimed != Some(square);
        aim.set(is_aiming.then_some(square));
        if !is_aiming {
            on_square.emit(square);
        }
    });
    (aimed, on_press)
}

pub fn label(square: Square) -> String {
    say!("board.confirm", square = square.to_string())
}

/// The aimed square and its neighbours, enlarged. It keeps to the corner away from them.
pub fn preview(scene: &Scene, aimed: Square, on_press: &Callback<Square>) -> Html {
    let neighbour = |(rows, columns)| match aimed
        .offset(rows, columns)
        .and_then(|square| scene.spot_at(square))
    {
        None => html! { <i /> },
        Some(spot) if spot.square == aimed => tile("tile target", Some(scene.mover)),
        Some(&Spot { mark, .. }) => tile("tile", mark),
    };
    let around = (-1..=1).flat_map(|rows| (-1..=1).map(move |columns| (rows, columns)));
    let corner = if 2 * aimed.column() < scene.size { "right" } else { "left" };
    html! {
        <button type="button" class={classes!("preview", corner)} onclick={on_press.reform(move |_| aimed)}>
            { for around.map(neighbour) }
            <b dir="auto">{ icon(CHECK, "") }{ text(label(aimed)) }</b>
        </button>
    }
}

fn tile(class: &'static str, mark: Option<Mark>) -> Html {
    html! { <i {class}>{ for mark.map(|mark| icons::mark(mark, "")) }</i> }
}

/// Lines along the aimed square's row and column, in the units of the board's other lines.
pub fn crosshair(aimed: Square, size: u8) -> Html {
    let (x, y, end) = (2 * aimed.column() + 1, 2 * aimed.row() + 1, 2 * size);
    html! { <path class="crosshair" d={format!("M{x} 0V{end}M0 {y}H{end}")} /> }
}
