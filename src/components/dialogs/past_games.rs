use yew::prelude::*;

use super::no_or_yes;
use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::icons::BIN;
use crate::components::text;
use crate::components::thumbnail::thumbnail;
use crate::game::{ByMark, Mark};
use crate::model::Model;
use crate::model::{Action, Dialog, Game};
use crate::notation::{GameId, Seat};
use crate::words::players::PlayerNames;
use crate::words::{date, games, say};

pub fn past_games(model: &Model) -> Html {
    let mut games = model.saved.data().games();
    games.retain(|(_, game)| {
        // A remote game is among "Your games" until it ends.
        game.outcome().is_some() || (game.id != model.game().id && !game.is_remote())
    });
    if games.is_empty() {
        return paragraph("", say!("past.none"));
    }
    html! { <ul class="past">{ for games.into_iter().enumerate().map(|(nth, (entry, game))| row(nth, entry.date, game, model)) }</ul> }
}

pub fn confirm_delete(id: GameId, model: &Model) -> Html {
    let listed = model.saved.data().games().into_iter().find(|(_, game)| game.id == id);
    html! {
        <>
            if let Some((entry, game)) = listed {
                <ul class="past"><li>{ summary(entry.date, game) }</li></ul>
            }
            { paragraph("", say!("past.about")) }
            { no_or_yes(say!("past.keep"), say!("past.delete"), Action::DeleteGame(id)) }
        </>
    }
}

fn row(nth: usize, saved_at: Option<u64>, game: &Game, model: &Model) -> Html {
    let (label, action) = if model.saved.data().can_continue(game) {
        (say!("past.continue"), Action::Continue(game.id))
    } else {
        (say!("button.review"), Action::Review(game.id).in_row(nth))
    };
    html! {
        <li key={game.id.to_string()}>
            { summary(saved_at, game) }
            <span class="actions">
                { button("", "", label, action) }
                { button("round", BIN, say!("past.delete"), Action::Show(Dialog::ConfirmDelete(game.id)).in_row(nth)) }
            </span>
        </li>
    }
}

fn summary(saved_at: Option<u64>, game: &Game) -> Html {
    let mut facts = vec![say!("past.turns", count = game.record.turns().len())];
    facts.extend(saved_at.map(date));
    let player = |side| text(format!("{side} {}", game.names[side].as_str()));
    html! {
        <>
            { thumbnail(game.record.last_position()) }
            <div>
                <strong>{ text(state(game)) }</strong>
                if game.names != ByMark::default() {
                    <small class="parts">{ for Mark::BOTH.map(player) }</small>
                }
                <small>{ text(games::matchup(game.players.opponent, game.rules())) }</small>
                <small class="parts">{ for facts.into_iter().map(text) }</small>
            </div>
        </>
    }
}

fn state(game: &Game) -> String {
    match game.outcome() {
        Some(outcome) => PlayerNames::in_history(game).result(outcome),
        None if game.is_watched() || game.link_side.is_none() => {
            say!("past.unfinished")
        }
        None if game.seat_to_move() == Some(Seat::Here) => say!("remote.yourTurn"),
        None => say!("remote.theirTurn"),
    }
}
