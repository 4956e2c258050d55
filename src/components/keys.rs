//! What keys mean.

use gloo::utils::{document, document_element};
use web_sys::{Element, HtmlElement, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::model::analysis::Walk;
use crate::model::{Action, play};
use crate::notation::normalise;

/// Where a key moves the focus on a board, by place in reading order. It stops at the edge.
pub fn on_board(event: &KeyboardEvent, from: usize, size: usize) -> Option<usize> {
    let (row, column, last) = (from / size, from % size, size - 1);
    let (row, column) = match event.key().as_str() {
        _ if has_modifier(event) => return None,
        // A key that is held down plays once.
        "Enter" if event.repeat() => (row, column),
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (last.min(row + 1), column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, last.min(column + 1)),
        "Home" => (row, 0),
        "End" => (row, last),
        _ => return None,
    };
    Some(row * size + column)
}

/// Whether it is an arrow key that no dialog, list or text has a use for.
pub fn is_spare_arrow(event: &KeyboardEvent) -> bool {
    let has_dialog = || matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
    let is_in_list = event.target_dyn_into::<HtmlSelectElement>().is_some();
    event.key().starts_with("Arrow") && !is_in_list && !edits_text(event) && !has_dialog()
}

/// Whether the key is for a field that has something in it. One line of text has no up or down.
pub fn edits_text(event: &KeyboardEvent) -> bool {
    let Some(field) = event.target_dyn_into::<HtmlInputElement>() else { return false };
    let is_vertical = matches!(event.key().as_str(), "ArrowUp" | "ArrowDown");
    let is_for_field = !is_vertical || field.type_() != "text";
    is_for_field && !field.value().is_empty()
}

/// Whether the key types something. Space does not count, as it presses buttons.
pub fn is_character(event: &KeyboardEvent) -> bool {
    let is_one = event.key().chars().count() == 1 || latin_letter(event).is_some();
    is_one && event.key() != " " && !has_modifier(event)
}

/// For a letter of another script, the Latin letter that shares its key.
pub fn latin_letter(event: &KeyboardEvent) -> Option<String> {
    let key = event.key();
    // Chromium has no name for a key that types two letters, as B does in Arabic.
    let is_unnamed = matches!(key.as_str(), "" | "Unidentified");
    if !is_unnamed && normalise(&key).is_ascii() {
        return None;
    }
    event.code().strip_prefix("Key").map(str::to_ascii_lowercase)
}

/// The usual keys for undo and redo.
pub fn shortcut(event: &KeyboardEvent) -> Option<Action> {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() {
        return None;
    }
    match latin_letter(event).unwrap_or_else(|| normalise(&event.key())).as_str() {
        "z" if event.shift_key() => Some(Action::Play(play::Action::Redo)),
        "z" => Some(Action::Play(play::Action::Undo)),
        "y" if event.ctrl_key() => Some(Action::Play(play::Action::Redo)),
        _ => None,
    }
}

/// The arrows walk the moves, or a search's steps, unless what has the focus uses them.
pub fn walk(event: &KeyboardEvent) -> Option<Walk> {
    let uses_arrows = |it: Element| it.matches(".cell, select, [type=range]").unwrap_or(false);
    if has_modifier(event) || event.target_dyn_into().is_some_and(uses_arrows) {
        return None;
    }
    // The moves run the way that the language does.
    let is_mirrored = document_element().get_attribute("dir").as_deref() == Some("rtl");
    Some(match (event.key().as_str(), is_mirrored) {
        ("ArrowLeft", false) | ("ArrowRight", true) => Walk::Back,
        ("ArrowLeft" | "ArrowRight", _) => Walk::Forward,
        ("ArrowUp", _) => Walk::PreviousVariation,
        ("ArrowDown", _) => Walk::NextVariation,
        ("Home", _) => Walk::Start,
        ("End", _) => Walk::End,
        _ => return None,
    })
}

/// A square that was clicked would keep the arrow keys from [`walk`].
pub fn free_arrows(click: MouseEvent) {
    if click.detail() > 0
        && let Some(square) = click.target_dyn_into::<HtmlElement>()
    {
        let _ = square.blur();
    }
}

fn has_modifier(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}
