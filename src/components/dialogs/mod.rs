//! Everything that is one tap away.

mod backup;
mod game_row;
mod games;
mod hand_out;
mod invitation;
mod menu;
mod name_field;
mod opponents;
mod rename;
mod room_questions;
mod room_row;
mod same_device;

use yew::prelude::*;

use super::address_field::AddressField;
use super::button::button;
use super::controls::paragraph;
use super::modal::Modal;
use super::mode_selector::{ModeSelector, picture};
use super::{Dispatch, text};
use crate::game::Rules;
use crate::model::Model;
use crate::model::{Action, Dialog, Room, saved, workshop};
use crate::words::players::PlayerNames;
use crate::words::{self, number, players, say};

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
        Dialog::HowToPlay => {
            (words::games::name(model.game().rules()), how_to_play(model.game().rules()))
        }
        Dialog::Terms(terms) => (say!("term.ask"), super::terms::meanings(terms)),
        Dialog::Opponents => (say!("players.title"), opponents::opponents(model, dispatch)),
        Dialog::SameDevice(picks) => (say!("players.here"), same_device::same_device(model, picks)),
        Dialog::Games(company, page) => {
            let title = company
                .map_or_else(|| say!("games.title"), |it| players::company(it, model.people()));
            let number = (*page > 0).then(|| format!(" · {}", number(page + 1)));
            (title + &number.unwrap_or_default(), games::games(model, *company, *page, dispatch))
        }
        Dialog::Rename(company) => (say!("players.rename"), rename::rename(model, *company)),
        Dialog::ConfirmDelete(id) => (say!("past.ask"), game_row::confirm_delete(*id, model)),
        Dialog::ConfirmReset => (say!("score.ask"), confirm_reset(model)),
        Dialog::ConfirmForget => (say!("boxes.ask"), confirm_forget()),
        Dialog::QrCode => (say!("qr.title"), hand_out::hand_out(model)),
        Dialog::FarAway => (say!("players.far"), invitation::far_away(model)),
        Dialog::Invitation(id) => (say!("invite.invite"), of_room(id, invitation::invitation)),
        Dialog::ConfirmSwitch(to) => (say!("switch.ask"), room_questions::switch(model, *to)),
        Dialog::ConfirmResign => (say!("resign.ask"), room_questions::resign()),
        Dialog::ConfirmLeave(id) => (say!("leave.ask"), of_room(id, room_questions::leave)),
        Dialog::ConfirmGiveSeat(id) => (say!("seat.give"), of_room(id, room_questions::give_seat)),
        Dialog::ConfirmDeleteRoom(id) => (say!("past.ask"), of_room(id, room_questions::delete)),
        Dialog::ConnectImported(then) => (say!("imported.ask"), room_questions::connect(*then)),
        Dialog::Join(invite) => (say!("invite.invited"), invitation::join(model, invite)),
        Dialog::Backup => (say!("backup.title"), backup::backup(model, dispatch)),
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
            { paragraph("", words::games::how_to_play(rules)) }
            if rules.tricky().is_some() {
                { paragraph("", words::games::lightning(rules)) }
            }
        </div>
    }
}

fn confirm_forget() -> Html {
    let forget = workshop::Action::Matchboxes(workshop::matchboxes::Action::Forget);
    html! {
        <>
            { paragraph("", say!("boxes.forgets")) }
            { no_or_yes(say!("analysis.cancel"), say!("score.confirm"), Action::Workshop(forget).chosen()) }
        </>
    }
}

fn confirm_reset(model: &Model) -> Html {
    let (game, names) = (model.game(), PlayerNames::on_board(model));
    let Some(boards) = model.scoreboards() else { return Html::default() };
    let sides = [game.viewer(), game.viewer().other()].map(|side| names.label(side, game.rules()));
    let score = players::score(sides, model.tally());
    let reset = Action::Saved(saved::Action::ResetScore(boards));
    html! {
        <>
            { paragraph("strong", words::games::matchup(game.players().opponent, game.rules())) }
            <p class="parts">{ for score.map(text) }</p>
            { paragraph("", say!("score.about")) }
            if model.stars().is_some_and(|stars| stars.count() > 0) {
                { paragraph("", say!("star.reset")) }
            }
            { no_or_yes(say!("score.keep"), say!("score.confirm"), reset.chosen()) }
        </>
    }
}
