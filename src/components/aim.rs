//! Where a square is smaller than a fingertip, one touch aims at it and a second plays it.

use std::rc::Rc;

use gloo::utils::body;
use web_sys::{Element, PointerEvent};
use yew::prelude::*;

use super::listener::use_window_listener;
use super::{icons, text, use_dispatch};
use crate::game::Square;
use crate::model::Action;
use crate::model::scene::{Aim, Scene, Spot};
use crate::words::say;

/// In CSS pixels, which makes about 6 mm on a phone.
const FINGERTIP: f64 = 36.0;

pub struct Aiming {
    pub aimed: Option<(Square, Aim)>,
    /// What a press on a square must go through.
    pub on_press: Callback<Square>,
    on_move: Callback<Square>,
}

/// `cell` is any square of the board. The model keeps the aim, so that Back can cancel it.
#[hook]
pub fn use_aiming(cell: NodeRef, scene: Rc<Scene>, on_square: Callback<Square>) -> Aiming {
    let aimed = scene.spots.iter().find_map(|spot| Some((spot.square, spot.aim?)));
    let on_aim = use_dispatch().reform(Action::Aim);
    let cancel = if aimed.is_some() { on_aim.reform(|()| None) } else { Callback::noop() };
    // Safari calls every click a mouse's, so the press before it is asked.
    let needs_aim = use_mut_ref(|| false);
    use_window_listener("pointerdown", {
        let (cancel, needs_aim) = (cancel.clone(), needs_aim.clone());
        move |press: &PointerEvent| {
            let is_small = |cell: Element| cell.get_bounding_client_rect().width() < FINGERTIP;
            needs_aim.replace(press.pointer_type() != "mouse" && cell.cast().is_some_and(is_small));
            let target = press.target_dyn_into::<Element>();
            if !target.is_some_and(|it| matches!(it.closest(".board, .tray"), Ok(Some(_)))) {
                cancel.emit(());
            }
        }
    });
    use_window_listener("keydown", {
        let needs_aim = needs_aim.clone();
        move |key: &KeyboardEvent| {
            needs_aim.replace(false);
            // Alt and an arrow is Back, which cancels the aim by itself.
            if !key.alt_key() {
                cancel.emit(());
            }
        }
    });
    let on_move = on_aim.reform(Some);
    let on_press = Callback::from(move |square| {
        let can_aim = |spot: &Spot| spot.is_playable && spot.aim.is_none();
        if needs_aim.take() && scene.spot_at(square).is_some_and(can_aim) {
            on_aim.emit(Some(square));
        } else {
            on_square.emit(square);
        }
    });
    Aiming { aimed, on_press, on_move }
}

pub fn label(square: Square, aim: Aim) -> String {
    match aim {
        Aim::Play(_) => say!("board.confirm", square = square),
        Aim::Change(_) => say!("board.change", square = square),
    }
}

/// Holds the preview at the foot of the screen, where it hides none of the board.
pub fn tray(scene: &Scene, aiming: &Aiming) -> Html {
    let tray =
        html! { <div class="tray">{ for aiming.aimed.map(|it| preview(scene, it, aiming)) }</div> };
    create_portal(tray, body().into())
}

/// The aimed square among its neighbours, which move the aim, and a button that plays it.
fn preview(
    scene: &Scene,
    (aimed, aim): (Square, Aim),
    Aiming { on_press, on_move, .. }: &Aiming,
) -> Html {
    let tile = |(rows, columns)| {
        let spot = aimed.offset(rows, columns).and_then(|square| scene.spot_at(square));
        let Some(&Spot { square, mark, is_playable, .. }) = spot else { return html! { <i /> } };
        let (class, mark, on_click) = if square == aimed {
            ("target", aim.mark(), on_press)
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
                { for aim.mark().map(|mark| icons::mark(mark, "")) }
                { text(label(aimed, aim)) }
            </button>
        </div>
    }
}

/// Lines along the aimed square's row and column, in the units of the board's other lines.
pub fn crosshair(aimed: Square, size: u8) -> Html {
    let (x, y, end) = (2 * aimed.column() + 1, 2 * aimed.row() + 1, 2 * size);
    html! { <path class="crosshair" d={format!("M{x} 0V{end}M0 {y}H{end}")} /> }
}
