use tricky_tic_tac_toe::game::{Mark, Square};
use yew::prelude::*;

use super::controls::button;
use super::glyphs::{BOLT, STAR, glyph, shape};
use super::tag::{Tag, list, tag};
use crate::session::{Action, Happening, Hint};
use crate::words::hints::{self, HintText};
use crate::words::status;

#[derive(Properties, PartialEq)]
pub struct CellProps {
    pub square: Square,
    pub mark: Option<Mark>,
    /// The turn that last struck it, while its trace shows.
    pub strike: Option<Happening>,
    pub hint: Option<Hint>,
    pub is_last_move: bool,
    pub is_winning: bool,
    pub is_playable: bool,
    pub is_tab_stop: bool,
    /// Without it the cell is only a picture.
    pub on_action: Option<Callback<Action>>,
}

#[component]
pub fn Cell(props: &CellProps) -> Html {
    let hint = props.hint.as_ref().map(hints::hint);
    let cell = match &props.on_action {
        Some(on_action) => square_button(props, hint.as_ref(), on_action),
        None => tag("div"),
    };
    cell.classes(&[
        ("cell", true),
        ("last", props.is_last_move),
        ("winning", props.is_winning),
        ("struck", props.strike.is_some()),
        ("best", props.hint.is_some_and(|hint| hint.is_best)),
    ])
    .child(list(pictures(props)))
    .maybe(hint.map(hint_label))
    .into()
}

fn square_button(props: &CellProps, hint: Option<&HintText>, on_action: &Callback<Action>) -> Tag {
    // A square that cannot be played still sends its action, so the status can say why.
    let square = button(Some(Action::Play(props.square)), on_action)
        .attr("data-square", props.square.to_string())
        .attr("data-mark", props.mark.map_or("", Mark::name))
        .attr("aria-label", name(props, hint))
        .attr_if(!props.is_playable, "aria-disabled", "true")
        .attr("tabindex", if props.is_tab_stop { "0" } else { "-1" });
    match hint.and_then(|hint| hint.exact_value.clone()) {
        Some(value) => square.attr("data-value", value),
        None => square,
    }
}

fn hint_label(hint: HintText) -> Tag {
    tag("span")
        .class("hint")
        .key(&hint.spoken)
        .decorative()
        .maybe(hint.is_best.then(|| glyph(STAR).class("star")))
        .child(tag("b").child(hint.main))
        .child(tag("small").child(hint.detail))
}

/// The mark, and the trace of a strike. A new key replays a picture's animation.
fn pictures(props: &CellProps) -> Vec<Html> {
    let mut pictures = Vec::new();
    let mut add = |path, turn: usize, class: String| {
        pictures.push(glyph(path).key(&format!("{class}{turn}")).attr("class", class).into());
    };
    if let Some(mark) = props.mark {
        add(shape(mark), 0, format!("mark {}", mark.name()));
    }
    if let Some(strike) = props.strike {
        if let Some(mark) = strike.cleared {
            let just_landed = if strike.square == props.square { "mark" } else { "" };
            add(shape(mark), strike.turn, format!("ghost {just_landed} {}", mark.name()));
        }
        add(BOLT, strike.turn, "bolt".into());
    }
    pictures
}

fn name(props: &CellProps, hint: Option<&HintText>) -> String {
    let content = props.mark.map_or("empty".into(), |mark| mark.to_string());
    let mut name = format!("{}: {content}", status::place(props.square));
    for (applies, remark) in [
        (props.is_last_move, ", last move"),
        (props.is_winning, ", in the winning line"),
        (props.strike.is_some(), ", struck by lightning"),
    ] {
        if applies {
            name += remark;
        }
    }
    match hint {
        Some(hint) => format!("{name}. {}", hint.spoken),
        None => name,
    }
}
