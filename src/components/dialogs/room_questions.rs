//! What is asked before a step in a remote game that cannot be taken back.

use yew::prelude::*;

use super::no_or_yes;
use super::your_games::summary;
use crate::components::controls::paragraph;
use crate::model::{Action, Model, Room, Switch, remote};
use crate::notation::GameId;
use crate::remote::{Intent, Phase};
use crate::words::say;

pub fn switch(to: Switch) -> Html {
    question(say!("switch.about"), say!("switch.stay"), say!("switch.confirm"), Action::Switch(to))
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
            <div class="room">{ summary(model, room) }</div>
            { question(about, say!("switch.stay"), say!("leave.confirm"), leave) }
        </>
    }
}

pub fn give_seat(_: &Model, room: &Room) -> Html {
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
            <div class="room">{ summary(model, room) }</div>
            { paragraph("", say!("games.deleteAbout")) }
            { no_or_yes(say!("past.keep"), say!("past.delete"), Action::DeleteRoom(room.id)) }
        </>
    }
}

pub fn connect(then: Option<GameId>) -> Html {
    let connect = Action::Remote(remote::Action::ConnectImported(then));
    question(say!("imported.about"), say!("imported.later"), say!("imported.connect"), connect)
}

fn question(about: String, no: String, yes: String, action: Action) -> Html {
    html! { <>{ paragraph("", about) }{ no_or_yes(no, yes, action.chosen()) }</> }
}
