//! Where a square is smaller than a fingertip, one touch aims at it and a second plays it.

use std::rc::Rc;

use gloo::utils::body;
use web_sys::{Element, PointerEvent};
use yew::prelude::*;

use super::listener::use_window_listener;
use super::{icons, text};
use crate::game::Square;
use crate::model::scene::{Scene, Spot};
use crate::words::say;

/// In CSS pixels, which makes about 6 mm on a phone.
const FINGERTIP: f64 = 36.0;

pub struct Aim {
    pub square: Option<Square>,
    /// What a press on a square must go through.
    pub on_press: Callback<Square>,
    on_move: Callback<Square>,
}

/// `cell` is any square of the board. An aim is dropped when the `link` changes, as each turn makes it.
#[hook]
pub fn use_aim(
    cell: NodeRef,
    scene: Rc<Scene>,
    link: Option<AttrValue>,
    on_square: Callback<Square>,
) -> Aim {
    let aim = use_state_eq(|| None);
    // Safari calls every click a mouse's, so the press before it is asked.
    let needs_aim = use_mut_ref(|| false);
    use_effect_with(link, {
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
            if !is_on(".board, .tray") {
                aim.set(None);
            }
        }
    });
    use_window_listener("keydown", {
        let (aim, needs_aim) = (aim.setter(), needs_aim.clone());
        move |_: &KeyboardEvent| {
            needs_aim.replace(false);
            aim.set(None);
        }
    });
    let is_playable = move |square| scene.spot_at(square).is_some_and(|spot| spot.is_playable);
    let aimed = aim.filter(|&square| is_playable(square));
    let on_move = Callback::from({
        let aim = aim.setter();
        move |square| aim.set(Some(square))
    });
    let on_press = Callback::from(move |square| {
        let is_aiming = needs_aim.take() && is_playable(square) && aimed != Some(square);
        aim.set(is_aiming.then_some(square));
        if !is_aiming {
            on_square.emit(square);
        }
    });
    Aim { square: aimed, on_press, on_move }
}

pub fn label(square: Square) -> String {
    say!("board.confirm", square = square.to_string())
}

/// Holds the preview at the foot of the screen, where it hides none of the board.
pub fn tray(scene: &Scene, aim: &Aim) -> Html {
    let tray =
        html! { <div class="tray">{ for aim.square.map(|it| preview(scene, it, aim)) }</div> };
    create_portal(tray, body().into())
}

/// The aimed square among its neighbours, which move the aim, and a button that plays it.
fn preview(scene: &Scene, aimed: Square, Aim { on_press, on_move, .. }: &Aim) -> Html {
    let tile = |(rows, columns)| {
        let spot = aimed.offset(rows, columns).and_then(|square| scene.spot_at(square));
        let Some(&Spot { square, mark, is_playable, .. }) = spot else { return html! { <i /> } };
        let (class, mark, on_click) = if square == aimed {
            ("target", Some(scene.mover), on_press)
        } else {
            ("repeatable", mark, on_move)
        };
        html! {
            <i class={classes!("tile", class)} onclick={is_playable.then(|| on_click.reform(move |_| square))}>
                { for mark.map(|mark| icons::mark(mark, "")) }
            </i>
        }
    };
    let around = (-1..=1).flat_map(|rows| (-1..=1).map(move |columns| (rows, columns)));
    html! {
        <div class="preview">
            <div dir="ltr" aria-hidden="true">{ for around.map(tile) }</div>
            <button type="button" onclick={on_press.reform(move |_| aimed)}>
                { icons::mark(scene.mover, "") }
                { text(label(aimed)) }
            </button>
        </div>
    }
}

/// Lines along the aimed square's row and column, in the units of the board's other lines.
pub fn crosshair(aimed: Square, size: u8) -> Html {
    let (x, y, end) = (2 * aimed.column() + 1, 2 * aimed.row() + 1, 2 * size);
    html! { <path class="crosshair" d={format!("M{x} 0V{end}M0 {y}H{end}")} /> }
}
