use strum::VariantArray;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::host;
use crate::components::Dispatch;
use crate::components::button::{Badge, Button, button, choice};
use crate::components::controls::{group, select};
use crate::components::icons::{
    AGAIN, BULB, CLOCK, EXIT, GRAPH, KEYS, LINK, QR_CODE, SAVE, SHARE, icon,
};
use crate::model::{Action, Channel, Dialog, Model, Preference, Theme};
use crate::words::say;

pub fn menu(model: &Model, dispatch: &Dispatch) -> Html {
    let opens = |picture, label, dialog| button("", picture, label, Action::Show(dialog));
    let theme = |&theme: &Theme| {
        let (label, is_chosen) =
            (say!("menu.{}"[theme.as_ref()]), model.preferences().theme == theme);
        choice(Html::default(), label, None, is_chosen, Action::Prefer(Preference::Theme(theme)))
    };
    let game = model.game();
    html! {
        <>
            <div class="list">
                <Button
                    picture={icon(CLOCK, "icon")}
                    label={say!("games.title")}
                    badge={Badge::awaited(model.awaited_games())}
                    action={Action::Show(Dialog::Games(None, 0))}
                />
                { opens(BULB, say!("menu.rules"), Dialog::HowToPlay) }
                { button("", GRAPH, say!("analysis.title"), (!game.forbids_help()).then_some(Action::Review(game.id))) }
                { button("", SHARE, say!("menu.send"), Action::SendLink(Channel::ShareSheet).chosen()) }
                { opens(QR_CODE, say!("qr.show"), Dialog::QrCode) }
                { button("", KEYS, say!("typed.label"), Action::FocusField.chosen()) }
                { opens(SAVE, say!("backup.title"), Dialog::Backup) }
                if model.scoreboards().is_some() {
                    { opens(AGAIN, say!("score.reset"), Dialog::ConfirmReset) }
                }
                if let Some(room) = model.room().filter(|room| room.is_open() && room.has_both_players() && model.room_state().is_some()) {
                    { opens(LINK, say!("seat.give"), Dialog::ConfirmGiveSeat(room.id)) }
                }
                if let Some(room) = model.room().filter(|room| room.is_open()) {
                    { opens(EXIT, say!("leave.button"), Dialog::ConfirmLeave(room.id)) }
                }
            </div>
            { languages(dispatch) }
            { group("segments", say!("menu.theme"), Theme::VARIANTS.iter().map(theme).collect()) }
        </>
    }
}

/// The choice is saved once its words have come, and that redraws the page in them.
fn languages(dispatch: &Dispatch) -> Html {
    let (languages, spoken) = (host::languages(), host::language());
    let named = languages.iter().filter_map(|language| language.split_once(' '));
    let (tags, options): (Vec<_>, _) =
        named.map(|(tag, name)| (tag.to_owned(), (name.to_owned(), tag == spoken))).unzip();
    let dispatch = dispatch.0.clone();
    let on_choose = move |index: usize| {
        let (tag, dispatch) = (tags[index].clone(), dispatch.clone());
        spawn_local(async move {
            host::choose_language(&tag).await;
            dispatch.emit(Action::Prefer(Preference::Language(tag)));
        });
    };
    select(say!("menu.language"), options, on_choose.into())
}
