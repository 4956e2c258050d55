use yew::prelude::*;

use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::text;
use crate::components::thumbnail::thumbnail;
use crate::model::Model;
use crate::model::{Action, Game, Sheet, Standing, play};
use crate::notation::Seat;
use crate::words::players::PlayerNames;
use crate::words::{date, games, say};

pub fn past_games(model: &Model) -> Html {
    let mut games = model.saved.data().games();
    games.retain(|(_, game)| {
        game.id != model.game().id || game.outcome().is_some() || game.is_remote()
    });
    if games.is_empty() {
        return paragraph("", say!("past.none"));
    }
    html! { <ul class="past">{ for games.into_iter().map(|(entry, game)| row(entry.date, game)) }</ul> }
}

fn waiting(game: &Game) -> &'static str {
    match game.seat_to_move().filter(|_| game.is_remote() && game.standing == Standing::Counts) {
        Some(Seat::Here) => "remote.yourTurn",
        Some(_) => "remote.theirTurn",
        None => "past.unfinished",
    }
}

fn row(saved_at: Option<u64>, game: &Game) -> Html {
    let (result, label, action) = match game.outcome() {
        Some(outcome) => (
            PlayerNames::in_history(game).result(outcome),
            say!("button.review"),
            Action::Show(Some(Sheet::Review(game.id))),
        ),
        None => (
            say!(waiting(game)),
            say!("past.continue"),
            Action::Play(play::Action::Resume(game.id)).chosen(),
        ),
    };
    let mut facts = vec![say!("past.turns", count = game.record.turns().len())];
    facts.extend(saved_at.map(date));
    html! {
        <li key={game.id.to_string()}>
            { thumbnail(game.record.last_position()) }
            <div>
                <strong>{ text(result) }</strong>
                <small>{ text(games::matchup(game.players.opponent, game.rules())) }</small>
                <small>{ text(facts.join(" · ")) }</small>
            </div>
            { button("", "", label, action) }
        </li>
    }
}
