//! Everything that is one tap away.

mod address;
mod backup;
mod graph;
mod menu;
mod name_field;
mod opponents;
mod past_games;
mod review;
mod turns;

use yew::prelude::*;

use super::Dispatch;
use super::button::button;
use super::controls::paragraph;
use super::modal::Modal;
use super::mode_selector::ModeSelector;
use crate::session::keeping::Matchup;
use crate::session::{Action, Session, Sheet};
use crate::words::{games, say};
use address::AddressField;

pub fn sheet(sheet: &Sheet, session: &Session, move_field: &NodeRef, dispatch: &Dispatch) -> Html {
    let (title, content) = match sheet {
        Sheet::Menu => (say!("menu.title"), menu::menu(session, move_field, dispatch)),
        Sheet::Games => {
            (say!("board.title"), html! { <ModeSelector rules={session.game.rules()} /> })
        }
        Sheet::Opponents => (say!("players.title"), opponents::opponents(session)),
        Sheet::Review => (say!("button.review"), review::review(session, dispatch)),
        Sheet::PastGames => (say!("past.title"), past_games::past_games(session)),
        Sheet::ConfirmReset => (say!("score.ask"), confirm_reset(session)),
        Sheet::Backup => (say!("backup.title"), backup::backup(dispatch)),
        Sheet::Address(url) => (
            say!("link.title"),
            html! { <AddressField name="link" label={say!("link.byHand")} url={url.clone()} /> },
        ),
    };
    let class = if *sheet == Sheet::Review { "wide" } else { "" };
    html! { <Modal {title} {class}>{ content }</Modal> }
}

fn confirm_reset(session: &Session) -> Html {
    html! {
        <>
            { paragraph("strong", games::matchup(Matchup::of(&session.game))) }
            { paragraph("", say!("score.about")) }
            <div class="row">
                { button("", "", say!("score.keep"), Action::Show(None)) }
                { button("primary", "", say!("score.confirm"), Action::ResetScore) }
            </div>
        </>
    }
}
