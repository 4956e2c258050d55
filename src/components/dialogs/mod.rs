//! Everything that is one tap away.

mod backup;
mod invitation;
mod menu;
mod name_field;
mod opponents;
mod past_games;
mod room_questions;
mod your_games;

use yew::prelude::*;

use super::address_field::AddressField;
use super::button::button;
use super::controls::paragraph;
use super::modal::Modal;
use super::mode_selector::{ModeSelector, picture};
use super::{Dispatch, text};
use crate::game::{Rules, Tally};
use crate::model::Model;
use crate::model::{Action, Dialog, Room, saved};
use crate::words::players::PlayerNames;
use crate::words::{games, number, say};

pub fn dialog(model: &Model, dispatch: &Dispatch) -> Html {
    let Some(dialog) = &model.dialog else { return Html::default() };
    let of_room = |&id, content: fn(&Model, &Room) -> Html| {
        model.saved.data().room(id).map(|room| content(model, room)).unwrap_or_default()
    };
    let (title, content) = match dialog {
        Dialog::Menu => (say!("button.menu"), menu::menu(model, dispatch)),
        Dialog::Rules => {
            (say!("board.title"), html! { <ModeSelector rules={model.game().rules()} /> })
        }
        Dialog::HowToPlay => (games::name(model.game().rules()), how_to_play(model.game().rules())),
        Dialog::Opponents => (say!("players.title"), opponents::opponents(model)),
        Dialog::Match => (say!("match.title"), opponents::new_match(model)),
        Dialog::PastGames => (say!("past.title"), past_games::past_games(model)),
        Dialog::ConfirmDelete(id) => (say!("past.ask"), past_games::confirm_delete(*id, model)),
        Dialog::ConfirmReset => (say!("score.ask"), confirm_reset(model)),
        Dialog::Invite => (say!("invite.invite"), invitation::invite(model)),
        Dialog::Invitation(id) => (say!("invite.invite"), of_room(id, invitation::invitation)),
        Dialog::YourGames => (say!("games.title"), your_games::your_games(model, dispatch)),
        Dialog::ConfirmSwitch(to) => (say!("switch.ask"), room_questions::switch(*to)),
        Dialog::ConfirmResign => (say!("resign.ask"), room_questions::resign()),
        Dialog::ConfirmLeave(id) => (say!("leave.ask"), of_room(id, room_questions::leave)),
        Dialog::ConfirmGiveSeat(id) => (say!("seat.give"), of_room(id, room_questions::give_seat)),
        Dialog::ConfirmDeleteRoom(id) => (say!("past.ask"), of_room(id, room_questions::delete)),
        Dialog::ConnectImported(then) => (say!("imported.ask"), room_questions::connect(*then)),
        Dialog::Join(invite) => (say!("invite.invited"), invitation::join(model, invite)),
        Dialog::Backup => {
            (say!("backup.title"), backup::backup(model.saved.backup_error(), dispatch))
        }
        Dialog::Address(url) => (
            say!("link.title"),
            html! { <AddressField name="link" label={say!("link.byHand")} url={url.clone()} /> },
        ),
    };
    html! { <Modal {title} row={model.row}>{ content }</Modal> }
}

/// A question's two answers. The first only leads back.
fn no_or_yes(no: String, yes: String, action: Action) -> Html {
    html! {
        <div class="row">
            { button("", "", no, Action::Back) }
            { button("primary", "", yes, action) }
        </div>
    }
}

fn how_to_play(rules: Rules) -> Html {
    html! {
        <div class="how-to">
            { picture(rules) }
            { paragraph("", games::how_to_play(rules)) }
            if rules.tricky().is_some() {
                { paragraph("", games::lightning(rules)) }
            }
        </div>
    }
}

fn confirm_reset(model: &Model) -> Html {
    let (game, names) = (model.game(), PlayerNames::on_board(model));
    let Tally { wins, draws, losses } = model.tally();
    let side =
        |side, wins: u32| format!("{} {}", names.label(side, game.rules()), number(wins as usize));
    let score = [
        side(game.viewer(), wins),
        say!("score.draws", count = draws),
        side(game.viewer().other(), losses),
    ];
    let reset = Action::Saved(saved::Action::ResetScore(model.matchup()));
    html! {
        <>
            { paragraph("strong", games::matchup(game.players.opponent, game.rules())) }
            <p class="parts">{ for score.map(text) }</p>
            { paragraph("", say!("score.about")) }
            if model.stars().is_some_and(|stars| stars.count() > 0) {
                { paragraph("", say!("star.reset")) }
            }
            { no_or_yes(say!("score.keep"), say!("score.confirm"), reset.chosen()) }
        </>
    }
}
