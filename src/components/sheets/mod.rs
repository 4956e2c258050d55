//! Everything that is one tap away.

mod backup;
mod invitation;
mod menu;
mod name_field;
mod opponents;
mod past_games;

use yew::prelude::*;

use super::address_field::AddressField;
use super::button::button;
use super::controls::paragraph;
use super::learn::learn;
use super::modal::Modal;
use super::mode_selector::{ModeSelector, picture};
use super::{Dispatch, text};
use crate::game::Rules;
use crate::model::Model;
use crate::model::{Action, Sheet, saved};
use crate::words::players::PlayerNames;
use crate::words::{games, number, say};

pub fn sheet(model: &Model, dispatch: &Dispatch) -> Html {
    let Some(sheet) = &model.sheet else { return Html::default() };
    let (title, content) = match sheet {
        Sheet::Learn(_) => {
            return model.learn.screen().map(|it| learn(it, model, dispatch)).unwrap_or_default();
        }
        Sheet::Analysis => return Html::default(),
        Sheet::Menu => (say!("button.menu"), menu::menu(model, dispatch)),
        Sheet::Rules => {
            (say!("board.title"), html! { <ModeSelector rules={model.game().rules()} /> })
        }
        Sheet::HowToPlay => (games::name(model.game().rules()), how_to_play(model.game().rules())),
        Sheet::Opponents => (say!("players.title"), opponents::opponents(model)),
        Sheet::PastGames => (say!("past.title"), past_games::past_games(model)),
        Sheet::ConfirmDelete(id) => (say!("past.ask"), past_games::confirm_delete(*id, model)),
        Sheet::ConfirmReset => (say!("score.ask"), confirm_reset(model)),
        Sheet::Invite => (say!("invite.invite"), invitation::invite(model)),
        Sheet::Invitation(link) => (say!("invite.invite"), invitation::invitation(link)),
        Sheet::Join(link) => (say!("invite.invited"), invitation::join(model, link)),
        Sheet::Backup => {
            (say!("backup.title"), backup::backup(model.saved.backup_error(), dispatch))
        }
        Sheet::Address(url) => (
            say!("link.title"),
            html! { <AddressField name="link" label={say!("link.byHand")} url={url.clone()} /> },
        ),
    };
    html! { <Modal {title}>{ content }</Modal> }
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

fn confirm_reset(model: &Model) -> Html {
    let (game, names) = (model.game(), PlayerNames::on_board(model));
    let [wins, draws, losses] = model.tally();
    let side =
        |side, wins: u32| format!("{} {}", names.label(side, game.rules()), number(wins as usize));
    let score = [
        side(game.viewer(), wins),
        say!("score.draws", count = draws),
        side(game.viewer().other(), losses),
    ];
    html! {
        <>
            { paragraph("strong", games::matchup(game.players.opponent, game.rules())) }
            <p class="parts">{ for score.map(text) }</p>
            { paragraph("", say!("score.about")) }
            <div class="row">
                { button("", "", say!("score.keep"), Action::Show(None)) }
                { button("primary", "", say!("score.confirm"), Action::Saved(saved::Action::ResetScore(model.matchup())).chosen()) }
            </div>
        </>
    }
}
