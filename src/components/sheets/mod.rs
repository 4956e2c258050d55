//! Everything that is one tap away.

mod address;
mod backup;
mod graph;
mod invitation;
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
use super::learn::learn;
use super::modal::Modal;
use super::mode_selector::{ModeSelector, picture};
use crate::game::Rules;
use crate::model::Session;
use crate::model::keeping::Matchup;
use crate::model::{Action, Sheet};
use crate::words::{games, say};
use address::AddressField;

pub fn sheet(session: &Session, dispatch: &Dispatch) -> Html {
    let Some(sheet) = &session.sheet else { return Html::default() };
    let (title, content) = match sheet {
        Sheet::Learn(_) => {
            return session.screen.iter().map(|it| learn(it, session, dispatch)).collect();
        }
        Sheet::Menu => (say!("button.menu"), menu::menu(session, dispatch)),
        Sheet::Games => {
            (say!("board.title"), html! { <ModeSelector rules={session.game.rules()} /> })
        }
        Sheet::HowToPlay => (games::name(session.game.rules()), how_to_play(session.game.rules())),
        Sheet::Opponents => (say!("players.title"), opponents::opponents(session)),
        Sheet::Review(_) => (say!("button.review"), review::review(session, dispatch)),
        Sheet::PastGames => (say!("past.title"), past_games::past_games(session)),
        Sheet::ConfirmReset => (say!("score.ask"), confirm_reset(session)),
        Sheet::Invite => (say!("invite.invite"), invitation::invite(session)),
        Sheet::Invitation(link) => (say!("invite.invite"), invitation::invitation(link)),
        Sheet::Join(link) => (say!("invite.invited"), invitation::join(session, link)),
        Sheet::Backup => (say!("backup.title"), backup::backup(session.backup_error, dispatch)),
        Sheet::Address(url) => (
            say!("link.title"),
            html! { <AddressField name="link" label={say!("link.byHand")} url={url.clone()} /> },
        ),
    };
    let class = if session.review.is_some() { "wide" } else { "" };
    html! { <Modal {title} {class}>{ content }</Modal> }
}

fn how_to_play(rules: Rules) -> Html {
    html! {
        <div class="how-to">
            { picture(rules) }
            { paragraph("", games::how_to_play(rules)) }
            if rules.tricky().is_some() {
                { paragraph("", say!("lightning.about")) }
            }
        </div>
    }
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
