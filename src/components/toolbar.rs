use yew::prelude::*;

use super::button::{button, switch};
use super::icons::{AGAIN, BULB, EQUAL, EXIT, FLAG, GRAPH, LINK, NEW, PLAY, REDO, SHARE, UNDO};
use crate::model::{Action, Channel, Dialog, Model, Past, Preference, Room, play, remote};
use crate::remote::{Intent, Phase, Request};
use crate::words::say;

/// On a small screen the ending's buttons take the place of all the others but Undo, and the
/// spare ones give way. A large one keeps the toolbar, and so needs no stand-ins for it.
pub fn toolbar(model: &Model) -> Html {
    let game = model.game();
    let is_over = game.shown_outcome().is_some();
    let can_review = !game.record.turns().is_empty() && !game.forbids_help();
    let review = can_review.then_some(Action::Review(game.id));
    let in_play = model.room().filter(|room| room.is_in_play() && !is_over);
    let can_undo = game.undo_target().is_some()
        && !game.is_in_match()
        && (!game.is_remote() || in_play.is_some_and(Room::has_both_players));
    let undo = can_undo.then_some(Action::Play(play::Action::Undo));
    let redo = game.redo_target().map(|_| Action::Play(play::Action::Redo));
    let (redo_class, review_class) = if redo.is_some() {
        ("repeatable", "review spare")
    } else {
        ("repeatable spare", "review")
    };
    let hints = model.shows_hints();
    let (again, send) =
        (Action::Play(play::Action::PlayAgain), Action::SendLink(Channel::ShareSheet));
    // Until the last move reaches the friend, only this device has the result.
    let (first, last) = if model.is_unsent() {
        (
            button("primary", SHARE, say!("offer.send"), send),
            button("", AGAIN, say!("button.playAgain"), again),
        )
    } else {
        (
            if model.saved.data().is_unsettled(game) {
                button("primary", PLAY, say!("match.next"), again)
            } else {
                button("primary", AGAIN, say!("button.playAgain"), again)
            },
            button("stand-in", SHARE, say!("button.share"), send),
        )
    };
    html! {
        <div class={classes!("buttons", is_over.then_some("over"), in_play.map(|_| "remote"))}>
            if let Some(room) = in_play {
                { ways_to_end(room) }
            }
            if is_over {
                <div class="ending">
                    { first }
                    { button("review stand-in", GRAPH, say!("button.seeWhy"), review.clone()) }
                    { last }
                </div>
            }
            <div class="toolbar">
                { button("", NEW, say!("button.newGame"), Action::Play(play::Action::NewGame)) }
                { button("undo repeatable", UNDO, say!("button.undo"), undo) }
                { button(redo_class, REDO, say!("button.redo"), redo) }
                { switch("", BULB, say!("button.hints"), hints, (!game.forbids_help()).then_some(Action::Prefer(Preference::Hints(!hints)))) }
                { button(review_class, GRAPH, say!("button.review"), review) }
                { button("spare", LINK, say!("button.copyLink"), Action::SendLink(Channel::Clipboard)) }
            </div>
        </div>
    }
}

fn ways_to_end(room: &Room) -> Html {
    let has_friend = room.has_both_players();
    let may_offer = has_friend && !matches!(room.phase(), Some(Phase::WeAsk(_) | Phase::Full));
    let offer = Action::Remote(remote::Action::Say(Intent::Ask(Request::Draw)));
    html! {
        <div class="ways-to-end">
            { button("", EQUAL, say!("remote.offerDraw"), may_offer.then_some(offer)) }
            { button("", FLAG, say!("resign.button"), has_friend.then_some(Action::Show(Dialog::ConfirmResign))) }
            { button("spare", EXIT, say!("leave.button"), Action::Show(Dialog::ConfirmLeave(room.id))) }
        </div>
    }
}
