//! What keys mean.

use yew::prelude::*;

use crate::notation::normalise;
use crate::session::Action;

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
        _ => return character(event).and_then(|key| on_keypad(key, size)),
    };
    event.prevent_default();
    Some(row * size + column)
}

/// On a board of nine squares, 1 to 9 name them in reading order.
pub fn on_keypad(key: char, size: usize) -> Option<usize> {
    (key.to_digit(10)? as usize).checked_sub(1).filter(|_| size * size == 9)
}

/// The one character that a key types, evened out.
pub fn character(event: &KeyboardEvent) -> Option<char> {
    normalise(&event.key()).parse().ok().filter(|_| !has_modifier(event))
}

/// The usual keys for undo and redo.
pub fn shortcut(event: &KeyboardEvent) -> Option<Action> {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() {
        return None;
    }
    // A layout with no Latin letters goes by where the key is.
    let key = if event.key().is_ascii() { event.key() } else { event.code().replace("Key", "") };
    match normalise(&key).as_str() {
        "z" if event.shift_key() => Some(Action::Redo),
        "z" => Some(Action::Undo),
        "y" if event.ctrl_key() => Some(Action::Redo),
        _ => None,
    }
}

fn has_modifier(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}
