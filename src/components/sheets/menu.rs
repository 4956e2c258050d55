use yew::prelude::*;

use crate::components::button::{button, choice};
use crate::components::controls::group;
use crate::components::icons::{AGAIN, BULB, CLOCK, KEYS, SAVE, SHARE};
use crate::extras::wire::Brief;
use crate::session::{Action, Channel, Preference, Sheet};
use crate::words::say;

pub fn menu(brief: &Brief) -> Html {
    let opens = |picture, label, sheet| button("", picture, label, Action::Show(Some(sheet)));
    let themes = [("", "menu.system"), ("light", "menu.light"), ("dark", "menu.dark")];
    let themes = themes.map(|(theme, key)| {
        let is_chosen = brief.shelf.preference(Preference::Theme) == theme;
        choice(
            Html::default(),
            say!(key),
            None,
            is_chosen,
            Action::Prefer(Preference::Theme, theme.into()),
        )
    });
    html! {
        <>
            <div class="list">
                { opens(BULB, say!("menu.rules"), Sheet::HowToPlay) }
                { opens(CLOCK, say!("past.title"), Sheet::PastGames) }
                { button("", SHARE, say!("menu.send"), Action::SendLink(Channel::ShareSheet)) }
                { button("", KEYS, say!("typed.label"), Action::FocusField) }
                { opens(SAVE, say!("backup.title"), Sheet::Backup) }
                { for (!brief.game.is_remote()).then(|| opens(AGAIN, say!("score.reset"), Sheet::ConfirmReset)) }
            </div>
            { group("segments", say!("menu.theme"), Html::from_iter(themes)) }
        </>
    }
}
