use yew::prelude::*;

use super::button::{button, switch};
use super::icons::{AGAIN, BULB, GRAPH, LINK, NEW, REDO, SHARE, UNDO};
use crate::model::{Action, Channel, Model, Preference, play};
use crate::words::say;

/// On a small screen the ending's buttons take the place of all the others but Undo, and the
/// spare ones give way.
pub fn toolbar(model: &Model) -> Html {
    let game = model.game();
    let is_over = game.shown_outcome().is_some();
    let can_review = !game.record.turns().is_empty() && !game.forbids_help();
    let review = can_review.then_some(Action::Review(game.id));
    let can_undo = game.undo_target().is_some() && !(game.is_remote() && is_over);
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
    let (first, last) = if game.has_move_to_send() {
        (
            button("primary", SHARE, say!("offer.send"), send),
            button("", AGAIN, say!("button.playAgain"), again),
        )
    } else {
        (
            button("primary", AGAIN, say!("button.playAgain"), again),
            button("", SHARE, say!("button.share"), send),
        )
    };
    html! {
        <div class={classes!("buttons", is_over.then_some("over"))}>
            if is_over {
                <div class="ending">
                    { first }
                    { button("review", GRAPH, say!("button.seeWhy"), review.clone()) }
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
