//! What is asked before a step in a remote game that cannot be taken back.

use yew::prelude::*;

use super::no_or_yes;
use super::room_row::summary;
use crate::components::controls::paragraph;
use crate::model::{Action, Model, Room, Switch, remote};
use crate::notation::GameId;
use crate::remote::{Intent, Phase};
use crate::words::{players, say};

pub fn switch(model: &Model, to: Switch) -> Html {
    let about =
        if model.game().is_in_match() { say!("switch.match") } else { say!("switch.about") };
    question(about, say!("switch.stay"), say!("switch.confirm"), Action::Switch(to))
}

pub fn resign() -> Html {
    let resign = Action::Remote(remote::Action::Say(Intent::Resign));
    question(say!("resign.about"), say!("switch.stay"), say!("resign.confirm"), resign)
}

pub fn leave(model: &Model, room: &Room) -> Html {
    let about = if room.has_stakes() { say!("leave.loses") } else { say!("leave.about") };
    let leave = Action::Remote(remote::Action::Leave(room.id));
    html! {
        <>
            { named(model, room) }
            { question(about, say!("switch.stay"), say!("leave.confirm"), leave) }
        </>
    }
}

pub fn give_seat(_: &Model, room: &Room) -> Html {
    if !room.can_free_seat() {
        return question(
            say!("seat.byLink"),
            say!("analysis.cancel"),
            say!("remote.swap"),
            Action::SwapLinks,
        );
    }
    let give = Action::Remote(remote::Action::Say(Intent::GiveSeatAgain));
    html! {
        <>
            { paragraph("", say!("seat.about")) }
            if room.phase() == Some(Phase::Rolling) {
                { paragraph("", say!("seat.noStrike")) }
            }
            { no_or_yes(say!("analysis.cancel"), say!("seat.confirm"), give) }
        </>
    }
}

pub fn delete(model: &Model, room: &Room) -> Html {
    html! {
        <>
            { named(model, room) }
            { paragraph("", say!("games.deleteAbout")) }
            { no_or_yes(say!("past.keep"), say!("past.delete"), Action::DeleteRoom(room.id)) }
        </>
    }
}

pub fn connect(then: Option<GameId>) -> Html {
    let connect = Action::Remote(remote::Action::ConnectImported(then));
    question(say!("imported.about"), say!("imported.later"), say!("imported.connect"), connect)
}

fn named(model: &Model, room: &Room) -> Html {
    html! {
        <>
            { paragraph("strong", players::company(room.series().company(), model.people())) }
            <div class="room">{ summary(model, room) }</div>
        </>
    }
}

fn question(about: String, no: String, yes: String, action: Action) -> Html {
    html! { <>{ paragraph("", about) }{ no_or_yes(no, yes, action.chosen()) }</> }
}
