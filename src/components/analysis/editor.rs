//! Setting up a position.

use std::rc::Rc;

use yew::prelude::*;

use super::layout::{field_with_alert, masthead, printed, turn_status};
use super::sharing;
use crate::components::Dispatch;
use crate::components::board::{Board, DataAttributes};
use crate::components::button::{button, choice};
use crate::components::frame::status;
use crate::components::icons::{self, BIN, CHECK};
use crate::components::move_field::Purpose;
use crate::components::pickers::{game_picker, picker};
use crate::game::{Mark, Setup};
use crate::model::analysis::Editor;
use crate::model::analysis::editor::Action::{Change, Clear, Finish, SetFirst, SetInto, SetRules};
use crate::model::{Action, Model};
use crate::words::{games, problems, say};

pub fn editor(editor: &Editor, model: &Model, field: &NodeRef, dispatch: &Dispatch) -> Html {
    let (rules, link) = (editor.setup().rules, editor.link());
    html! {
        <div class="page analysis editing">
            { masthead(say!("analysis.setUp"), model) }
            <div class="stage">
                <Board
                    scene={Rc::new(editor.scene(model.aim))}
                    label={say!("board.label", game = games::name(rules))}
                    on_square={dispatch.0.reform(|square| Action::Editor(Change(square)))}
                    attributes={DataAttributes::of(&link, "both")}
                    takes_arrows=true
                    coordinates=true
                />
            </div>
            { match editor.position() {
                Ok(position) => turn_status(&position, say!("study.how"), model),
                Err(error) => status(say!("study.impossible"), problems::setup(error), "wrong", model),
            } }
            { printed(&link.record) }
            <div class="panel">
                { controls(editor, dispatch) }
                { field_with_alert(Purpose::SetUp, rules, field, model) }
                { sharing::of_editor(editor, model) }
            </div>
        </div>
    }
}

fn controls(editor: &Editor, dispatch: &Dispatch) -> Html {
    let setup = editor.setup();
    let mover = |side| {
        let label = say!("study.mover", mark = side);
        choice(
            icons::mark(side, "icon"),
            label,
            None,
            side == setup.first,
            Action::Editor(SetFirst(side)),
        )
    };
    html! {
        <>
            <div class="segments">{ for Mark::BOTH.map(mover) }</div>
            <div class="row">
                { button("", BIN, say!("study.clear"), Action::Editor(Clear)) }
                { button("", "", say!("analysis.cancel"), Action::Back) }
                { button("primary", CHECK, say!("analysis.done"), editor.position().is_ok().then_some(Action::Editor(Finish))) }
            </div>
            { game_picker(setup.rules, |rules| Action::Editor(SetRules(rules)), dispatch) }
            { board_picker(setup, dispatch) }
        </>
    }
}

fn board_picker(setup: &Setup, dispatch: &Dispatch) -> Html {
    let boards = setup.rules.small_boards();
    let options = [None].into_iter().chain(boards.iter().map(Some)).map(|board| {
        let label = board.map_or_else(|| say!("study.anyBoard"), games::small_board);
        (label, board == setup.into, Action::Editor(SetInto(board)))
    });
    Html::from_iter((!boards.is_empty()).then(|| picker(say!("study.into"), options, dispatch)))
}
