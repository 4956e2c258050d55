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
use crate::extras::Extras;
use crate::extras::wire::Brief;
use crate::game::Rules;
use crate::session::keeping::Matchup;
use crate::session::{Action, Sheet};
use crate::words::{games, say};
use address::AddressField;

pub fn sheet(extras: &Extras, dispatch: &Dispatch) -> Html {
    let Some(brief) = &extras.brief else { return Html::default() };
    let (title, content) = match &brief.sheet {
        Sheet::Learn(_) => {
            return extras.screen.iter().map(|it| learn(it, extras, brief, dispatch)).collect();
        }
        Sheet::Menu => (say!("button.menu"), menu::menu(brief, dispatch)),
        Sheet::Games => {
            (say!("board.title"), html! { <ModeSelector rules={brief.game.rules()} /> })
        }
        Sheet::HowToPlay => (games::name(brief.game.rules()), how_to_play(brief.game.rules())),
        Sheet::Opponents => (say!("players.title"), opponents::opponents(brief)),
        Sheet::Review(_) => (say!("button.review"), review::review(extras, brief, dispatch)),
        Sheet::PastGames => (say!("past.title"), past_games::past_games(brief)),
        Sheet::ConfirmReset => (say!("score.ask"), confirm_reset(brief)),
        Sheet::Invite => (say!("invite.invite"), invitation::invite(brief)),
        Sheet::Invitation(link) => (say!("invite.invite"), invitation::invitation(link)),
        Sheet::Join(link) => (say!("invite.invited"), invitation::join(brief, link)),
        Sheet::Backup => (say!("backup.title"), backup::backup(extras.backup_error, dispatch)),
        Sheet::Address(url) => (
            say!("link.title"),
            html! { <AddressField name="link" label={say!("link.byHand")} url={url.clone()} /> },
        ),
    };
    let class = if extras.review.is_some() { "wide" } else { "" };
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

fn confirm_reset(brief: &Brief) -> Html {
    html! {
        <>
            { paragraph("strong", games::matchup(Matchup::of(&brief.game))) }
            { paragraph("", say!("score.about")) }
            <div class="row">
                { button("", "", say!("score.keep"), Action::Show(None)) }
                { button("primary", "", say!("score.confirm"), Action::ResetScore) }
            </div>
        </>
    }
}
