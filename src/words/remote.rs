//! What is said of games with a friend far away.

use super::players::{PlayerNames, Voice};
use super::say;
use crate::model::{Activity, Model, People, Room};
use crate::notation::{Ending, Seat};
use crate::remote::{Delivery, Phase, Reply, Request, Role};

/// A headline for a game in which the mover cannot move.
pub fn hold_up(model: &Model) -> Option<String> {
    let is_ours = model.game().is_remote() && model.game().seat_to_move() == Some(Seat::Here);
    match model.room_state().map(|state| state.phase) {
        Some(phase) if phase.is_closed() => Some(say!("remote.stopped")),
        Some(Phase::Rolling) => Some(say!("remote.awaitingStrike")),
        Some(Phase::NoHost) => Some(say!("remote.waiting")),
        _ => (is_ours && !model.is_room_ready()).then(|| say!("remote.waiting")),
    }
}

/// How the players ended the game, or what has come of a request.
pub fn news(model: &Model, names: &PlayerNames) -> Option<String> {
    if !model.game().is_remote() && !matches!(model.game().ending, Some(Ending::Resigned(_))) {
        return None;
    }
    match model.game().ending {
        Some(Ending::AgreedDraw) => Some(say!("remote.drawAgreed")),
        Some(Ending::Resigned(side)) if names.voice(side) == Voice::You => {
            Some(say!("remote.youResigned"))
        }
        Some(Ending::Resigned(side)) => Some(say!("remote.resigned", name = names.name(side))),
        // The reply to an earlier request would be taken for the answer to this one.
        None if matches!(model.room_state()?.phase, Phase::WeAsk(_)) => None,
        None => Some(match model.room_state()?.reply? {
            Reply::Undone => say!("remote.undone"),
            Reply::NoUndo => say!("remote.noUndo"),
            Reply::NoDraw => say!("remote.noDraw"),
        }),
    }
}

/// What the game on the board is waiting for.
pub fn note(model: &Model) -> String {
    let Some(state) = model.room_state() else {
        let is_gone =
            model.room().is_none() && model.saved.data().rooms().all(|it| it.state.is_some());
        return if is_gone { say!("remote.gone") } else { say!("remote.connecting") };
    };
    let is_delivered = model.room().is_some_and(|room| room.saved.is_delivered);
    match (state.phase, model.delivery()) {
        (phase, _) if phase.is_closed() && is_delivered => parting(phase, state.role),
        (_, None) => say!("remote.connecting"),
        (_, Some(Delivery::Disputed)) => say!("remote.disputed"),
        (_, Some(Delivery::NoRelay)) => say!("remote.noRelay"),
        (_, Some(Delivery::Refused)) => say!("remote.refused"),
        (_, Some(Delivery::Slowed)) => say!("remote.slowed"),
        (_, Some(Delivery::Sending)) if is_delivered => say!("remote.connecting"),
        (_, Some(Delivery::Sending)) => say!("remote.sending"),
        _ if state.role == Role::Watcher => say!("remote.watching"),
        (Phase::NoHost, _) => say!("remote.noHost"),
        (Phase::Full, _) => say!("remote.full"),
        (Phase::WeAsk(asked), _) => own_request(asked),
        (Phase::Rolling, _) => say!("remote.rolling"),
        (Phase::TheirMove, _) => say!("remote.sent"),
        _ => say!("remote.connected"),
    }
}

/// A warning for whoever is about to send an invitation that no relay has yet.
pub fn invitation_warning(room: &Room, delivery: Option<Delivery>) -> Option<String> {
    match delivery {
        _ if room.saved.is_delivered => None,
        Some(Delivery::NoRelay | Delivery::Refused) => Some(say!("invite.noRelay")),
        _ => Some(say!("invite.notYet")),
    }
}

pub fn request(request: Request) -> String {
    match request {
        Request::Undo => say!("remote.undoAsked"),
        Request::Draw => say!("remote.drawAsked"),
        Request::Rematch => say!("remote.rematchAsked"),
    }
}

pub fn own_request(request: Request) -> String {
    match request {
        Request::Undo => say!("remote.askingUndo"),
        Request::Draw => say!("remote.askingDraw"),
        Request::Rematch => say!("remote.askingRematch"),
    }
}

/// The label of the button that grants it.
pub fn agreement(request: Request) -> String {
    match request {
        Request::Undo => say!("remote.allow"),
        Request::Draw => say!("remote.accept"),
        Request::Rematch => say!("remote.rematch"),
    }
}

/// How a room stands, for the list of them.
pub fn standing(room: &Room, people: &People) -> Vec<String> {
    let game = room.game();
    let result = game.outcome().map(|outcome| PlayerNames::of(&game, people).result(outcome));
    let Some(state) = &room.state else { return vec![say!("games.unknown")] };
    let now = match state.phase {
        phase if phase.is_closed() => Some(parting(phase, state.role)),
        Phase::Over => None,
        _ if room.activity == Activity::Imported => Some(say!("imported.one")),
        _ if state.role == Role::Watcher => Some(say!("games.watching")),
        Phase::NoHost => Some(say!("remote.connecting")),
        _ if !state.has_both_players => Some(say!("remote.alone")),
        Phase::TheyAsk(asked) => Some(request(asked)),
        Phase::WeAsk(asked) => Some(own_request(asked)),
        Phase::Full => Some(say!("remote.full")),
        Phase::OurMove => Some(say!("remote.yourTurn")),
        _ => Some(say!("remote.theirTurn")),
    };
    let is_unsent = room.activity == Activity::Awake && !room.saved.is_delivered;
    result.into_iter().chain(now).chain(is_unsent.then(|| say!("games.unsent"))).collect()
}

fn parting(phase: Phase, role: Role) -> String {
    match phase {
        _ if role == Role::Watcher => say!("remote.playerLeft"),
        Phase::WeLeft => say!("remote.youLeft"),
        Phase::TheyDeclined => say!("remote.declined"),
        _ => say!("remote.left"),
    }
}
