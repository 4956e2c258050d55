use yew::prelude::*;

use super::controls::button;
use super::glyphs::{GRAPH, LINK, NEW, REDO, SHARE, UNDO, glyph};
use super::tag::{Tag, div};
use crate::session::{Action, Channel, Game};

pub fn toolbar(game: &Game, has_share_sheet: bool, on_action: &Callback<Action>) -> Tag {
    let tool = |icon, label: &'static str, is_enabled: bool, action| {
        button(is_enabled.then_some(action), on_action)
            .child(glyph(icon).class("icon"))
            .child(label)
    };
    let is_over = game.position().outcome().is_some();
    let share = || tool(SHARE, "Share", true, Action::SendLink(Channel::ShareSheet));
    div("toolbar")
        .child(tool(NEW, "New game", true, Action::NewGame).attr_if(is_over, "class", "primary"))
        .child(tool(UNDO, "Undo", game.undo_target().is_some(), Action::Undo))
        .child(tool(REDO, "Redo", game.redo_target().is_some(), Action::Redo))
        .child(tool(GRAPH, "Review", game.cursor() > 0, Action::Review))
        .child(tool(LINK, "Copy link", true, Action::SendLink(Channel::Clipboard)))
        .maybe(has_share_sheet.then(share))
}
