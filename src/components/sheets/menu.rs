use gloo::timers::callback::Timeout;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::components::button::{button, choice};
use crate::components::controls::group;
use crate::components::icons::{AGAIN, CLOCK, KEYS, SAVE, SHARE, icon};
use crate::components::{Dispatch, text};
use crate::session::{Action, Channel, Preference, Session, Sheet};
use crate::words::say;

pub fn menu(session: &Session, move_field: &NodeRef, dispatch: &Dispatch) -> Html {
    let opens = |picture, label, sheet| button("", picture, label, Action::Show(Some(sheet)));
    let themes = [("", "menu.system"), ("light", "menu.light"), ("dark", "menu.dark")];
    let themes = themes.map(|(theme, key)| {
        let is_chosen = session.preference(Preference::Theme) == theme;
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
                { opens(CLOCK, say!("past.title"), Sheet::PastGames) }
                { button("", SHARE, say!("menu.send"), Action::SendLink(Channel::ShareSheet)) }
                { type_a_move(move_field, dispatch) }
                { opens(SAVE, say!("backup.title"), Sheet::Backup) }
                { opens(AGAIN, say!("score.reset"), Sheet::ConfirmReset) }
            </div>
            { group("segments", say!("menu.theme"), Html::from_iter(themes)) }
        </>
    }
}

/// On a small screen the field shows only while it has the focus.
fn type_a_move(move_field: &NodeRef, dispatch: &Dispatch) -> Html {
    let move_field = move_field.clone();
    let onclick = dispatch.0.reform(move |_| {
        if let Some(field) = move_field.cast::<HtmlElement>() {
            Timeout::new(0, move || drop(field.focus())).forget();
        }
        Action::Show(None)
    });
    html! { <button type="button" {onclick}>{ icon(KEYS, "icon") }<b>{ text(say!("typed.label")) }</b></button> }
}
