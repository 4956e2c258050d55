use tricky_tic_tac_toe::game::Rules;
use yew::prelude::*;

use super::controls::{Choice, Slider, choices, slider};
use super::tag::{Tag, tag};
use crate::session::Action;

const BOARDS: &[(u8, u8, &str, &str)] = &[
    (3, 3, "3×3", "Line of 3"),
    (5, 4, "5×5", "Line of 4"),
    (7, 4, "7×7", "Line of 4"),
    (11, 5, "11×11", "Line of 5"),
];

/// The named boards, and sliders for any other.
pub fn board_selector(rules: Rules, on_action: &Callback<Action>) -> Tag {
    let (size, line) = (rules.size(), rules.line());
    let choice = |&(its_size, its_line, label, detail)| Choice {
        value: label,
        label,
        detail,
        is_chosen: (its_size, its_line) == (size, line),
        action: set_board(rules, its_size, its_line),
    };
    let named = choices("board", "Board", &mut BOARDS.iter().map(choice), on_action);
    let sizes = Slider {
        name: "size",
        label: "Size",
        range: (Rules::MIN_SIZE, Rules::MAX_SIZE),
        value: size,
        text: format!("{size} by {size}"),
        action: |rules, size| set_board(rules, size, rules.line()),
    };
    let lines = Slider {
        name: "line",
        label: "Line to win",
        range: (Rules::MIN_SIZE, Rules::MAX_LINE),
        value: line,
        text: format!("{line} in a row"),
        action: |rules, line| set_board(rules, rules.size().max(line), line),
    };
    let custom = tag("details")
        .child(tag("summary").child("Custom board"))
        .child(slider(sizes, rules, on_action))
        .child(slider(lines, rules, on_action));
    tag("div").child(named.class("segments")).child(custom)
}

fn set_board(rules: Rules, size: u8, line: u8) -> Action {
    Action::SetRules(Rules::new(size, line.min(size)).unwrap_or(rules).with_tricky(rules.tricky()))
}
