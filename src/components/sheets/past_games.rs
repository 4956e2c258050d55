use yew::prelude::*;

use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::text;
use crate::components::thumbnail::thumbnail;
use crate::session::keeping::{Matchup, version_1};
use crate::session::{Action, Game, Session};
use crate::words::players::Cast;
use crate::words::{date, games, say};

pub fn past_games(session: &Session) -> Html {
    let mut games = session.shelf.games();
    games.retain(|(_, game)| game.id != session.game.id || game.outcome().is_some());
    if games.is_empty() {
        return paragraph("", say!("past.none"));
    }
    html! { <ul class="past">{ for games.into_iter().map(|(stamp, game)| row(stamp, game, session)) }</ul> }
}

fn row(stamp: u64, game: &Game, session: &Session) -> Html {
    let (result, label, action) = match game.outcome() {
        Some(outcome) => (
            Cast::of(session, game.players).result(outcome),
            say!("button.review"),
            Action::Review(game.id),
        ),
        None => (say!("past.unfinished"), say!("past.continue"), Action::Resume(game.id)),
    };
    let mut facts = vec![say!("past.turns", count = game.record.turns().len())];
    facts.extend((stamp > version_1::NEWEST).then(|| date(stamp)));
    html! {
        <li key={game.id.to_string()}>
            { thumbnail(game.record.last_position()) }
            <div>
                <strong>{ text(result) }</strong>
                <small>{ text(games::matchup(Matchup::of(game))) }</small>
                <small>{ text(facts.join(" · ")) }</small>
            </div>
            { button("", "", label, action) }
        </li>
    }
}
