//! A room in the list of games.

use yew::prelude::*;

use crate::components::button::button;
use crate::components::icons::{AGAIN, BIN, EXIT};
use crate::components::thumbnail::thumbnail;
use crate::components::{Dispatch, text};
use crate::model::{Action, Activity, Dialog, Model, Room, remote};
use crate::words::{self, ago, games, say};

pub fn row(nth: usize, room: &Room, model: &Model, dispatch: &Dispatch) -> Html {
    let open = Action::Remote(remote::Action::Open(room.id)).chosen();
    let again = Action::Remote(remote::Action::PlayAgain(room.id)).chosen();
    let is_finished = room.state.is_some() && !room.is_in_play() && !room.game().is_watched();
    html! {
        <li key={format!("room {}", room.id)} class="in-room" data-row={nth.to_string()}>
            <button
                type="button"
                class={classes!("room", room.awaits_us().then_some("awaiting"))}
                onclick={dispatch.0.reform(move |_| open.clone())}
            >
                { summary(model, room) }
            </button>
            <span class="actions">
                if is_finished {
                    { button("round", AGAIN, say!("button.playAgain"), again) }
                }
                if room.is_open() && room.activity == Activity::Awake {
                    { button("round", EXIT, say!("leave.button"), Action::Show(Dialog::ConfirmLeave(room.id)).in_row(nth)) }
                } else {
                    { button("round", BIN, say!("past.delete"), Action::Show(Dialog::ConfirmDeleteRoom(room.id)).in_row(nth)) }
                }
            </span>
        </li>
    }
}

pub fn summary(model: &Model, room: &Room) -> Html {
    let game = room.game();
    let mut facts = games::labels(game.rules());
    facts.push(ago(model.clock.now.saturating_sub(room.since)));
    html! {
        <>
            { thumbnail(game.position()) }
            <span class="about">
                <strong class="parts">{ for words::remote::standing(room, model.people()).into_iter().map(text) }</strong>
                <small class="parts">{ for facts.into_iter().map(text) }</small>
            </span>
        </>
    }
}
