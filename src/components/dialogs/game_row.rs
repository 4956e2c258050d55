//! A saved game in the list.

use yew::prelude::*;

use super::no_or_yes;
use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::icons::BIN;
use crate::components::text;
use crate::components::thumbnail::thumbnail;
use crate::model::{Action, Dialog, Game, Model, Past, Standing};
use crate::notation::{GameId, Seat};
use crate::words::goal::first_to;
use crate::words::players::PlayerNames;
use crate::words::{date, games, say};

pub fn row(nth: usize, game: &Game, model: &Model) -> Html {
    let (label, action) = if model.can_continue(game) || model.awaits_us(game) {
        (say!("past.continue"), Action::Continue(game.id))
    } else {
        (say!("button.review"), Action::Review(game.id).in_row(nth))
    };
    html! {
        <li key={game.id.to_string()} data-row={nth.to_string()} class={model.awaits_us(game).then_some("awaiting")}>
            { summary(game, model) }
            <span class="actions">
                { button("", "", label, action) }
                { button("round", BIN, say!("past.delete"), Action::Show(Dialog::ConfirmDelete(game.id)).in_row(nth)) }
            </span>
        </li>
    }
}

pub fn confirm_delete(id: GameId, model: &Model) -> Html {
    html! {
        <>
            if let Some(game) = model.saved.data().game(id) {
                <ul class="past"><li>{ summary(game, model) }</li></ul>
            }
            { paragraph("", say!("past.about")) }
            { no_or_yes(say!("past.keep"), say!("past.delete"), Action::DeleteGame(id)) }
        </>
    }
}

fn summary(game: &Game, model: &Model) -> Html {
    let data = model.saved.data();
    let mut kind = games::labels(game.rules());
    kind.extend(game.series.first_to().map(first_to));
    let mut facts = vec![say!("past.turns", count = game.record.turns().len())];
    facts.extend(data.game_entry(game.id).and_then(|entry| entry.date).map(date));
    html! {
        <>
            { thumbnail(game.record.last_position()) }
            <div>
                <strong class="parts">
                    { text(state(game, model)) }
                    if data.is_unsent(game.id) {
                        { text(say!("games.unsent")) }
                    }
                </strong>
                <small class="parts">{ for kind.into_iter().map(text) }</small>
                <small class="parts">{ for facts.into_iter().map(text) }</small>
            </div>
        </>
    }
}

fn state(game: &Game, model: &Model) -> String {
    match game.outcome() {
        Some(outcome) => PlayerNames::in_history(game, model.people()).result(outcome),
        None if !game.is_by_link() || game.standing != Standing::Counts => say!("past.unfinished"),
        None if game.seat_to_move() == Some(Seat::Here) => say!("remote.yourTurn"),
        None => say!("remote.theirTurn"),
    }
}
