use yew::prelude::*;

use super::controls::button;
use super::glyphs::{GRAPH, LINK, NEW, REDO, SHARE, UNDO};
use crate::session::{Action, Channel, Game};

pub fn toolbar(game: &Game, has_share_sheet: bool, on_action: &Callback<Action>) -> Html {
    let new_game_class = if game.position().outcome().is_some() { "primary" } else { "" };
    html! {
        <div class="toolbar">
            { button(new_game_class, Some(NEW), "New game", Some(Action::NewGame), on_action) }
            { button("", Some(UNDO), "Undo", game.undo_target().map(|_| Action::Undo), on_action) }
            { button("", Some(REDO), "Redo", game.redo_target().map(|_| Action::Redo), on_action) }
            { button("", Some(GRAPH), "Review", (game.cursor() > 0).then_some(Action::Review), on_action) }
            { button("", Some(LINK), "Copy link", Some(Action::SendLink(Channel::Clipboard)), on_action) }
            if has_share_sheet {
                { button("", Some(SHARE), "Share", Some(Action::SendLink(Channel::ShareSheet)), on_action) }
            }
        </div>
    }
}
