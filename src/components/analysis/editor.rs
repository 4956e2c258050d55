//! The controls for setting up a position.

use yew::prelude::*;

use super::act;
use crate::components::Dispatch;
use crate::components::button::{button, choice};
use crate::components::icons::{self, BIN, CHECK};
use crate::components::pickers::{game_picker, picker};
use crate::game::{Mark, Setup};
use crate::model::Action;
use crate::model::analysis::Action::{CancelEditing, FinishEditing};
use crate::model::analysis::{self, Edit, Editor};
use crate::words::{games, say};

fn edit(edit: Edit) -> Action {
    act(analysis::Action::Edit(edit))
}

pub fn editor(editor: &Editor, dispatch: &Dispatch) -> Html {
    let setup = &editor.setup;
    let mover = |side| {
        let label = say!("study.mover", mark = side);
        choice(
            icons::mark(side, "icon"),
            label,
            None,
            side == setup.first,
            edit(Edit::SetFirst(side)),
        )
    };
    html! {
        <>
            <div class="segments">{ for Mark::BOTH.map(mover) }</div>
            <div class="row">
                { button("", BIN, say!("study.clear"), edit(Edit::Clear)) }
                { button("", "", say!("analysis.cancel"), act(CancelEditing)) }
                { button("primary", CHECK, say!("analysis.done"), editor.position().ok().map(|_| act(FinishEditing))) }
            </div>
            { game_picker(setup.rules, |rules| edit(Edit::SetRules(rules)), dispatch) }
            { board_picker(setup, dispatch) }
        </>
    }
}

fn board_picker(setup: &Setup, dispatch: &Dispatch) -> Html {
    let boards = setup.rules.small_boards();
    let options = [None].into_iter().chain(boards.iter().map(Some)).map(|board| {
        let label = board.map_or_else(|| say!("study.anyBoard"), games::small_board);
        (label, board == setup.into, edit(Edit::SetInto(board)))
    });
    Html::from_iter((!boards.is_empty()).then(|| picker(say!("study.into"), options, dispatch)))
}
