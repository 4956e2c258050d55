use tricky_tic_tac_toe::game::{Mark, Square};
use yew::prelude::*;

use super::controls::send;
use super::glyphs::{BOLT, STAR, glyph, shape};
use crate::session::{Action, Happening, Hint};
use crate::words::{hints, status};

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
    let class = classes!(
        "cell",
        props.is_last_move.then_some("last"),
        props.is_winning.then_some("winning"),
        props.strike.map(|_| "struck"),
        hint.as_ref().and_then(|hint| hint.is_best.then_some("best")),
    );
    let pictures = html! { for picture in pictures(props) { { picture } } };
    let Some(on_action) = &props.on_action else {
        return html! { <div {class}>{ pictures }</div> };
    };

    html! {
        <button
            type="button"
            {class}
            data-square={props.square.to_string()}
            data-mark={props.mark.map_or("", Mark::name)}
            data-value={hint.as_ref().and_then(|hint| hint.exact_value.clone())}
            aria-label={name(props, hint.as_ref())}
            aria-disabled={(!props.is_playable).then_some("true")}
            tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            onclick={send(Some(Action::Play(props.square)), on_action)}
        >
            { pictures }
            if let Some(hint) = hint {
                <span class="hint" aria-hidden="true">
                    { for hint.is_best.then(|| glyph(0, "star", STAR)) }
                    <b>{ hint.main }</b>
                    <small>{ hint.detail }</small>
                </span>
            }
        </button>
    }
}

/// The mark, and the trace of a strike. Their keys differ from turn to turn.
fn pictures(props: &CellProps) -> Vec<Html> {
    let mut pictures = Vec::new();
    if let Some(mark) = props.mark {
        pictures.push(glyph(mark as usize, format!("mark {}", mark.name()), shape(mark)));
    }
    if let Some(strike) = props.strike {
        let key = 2 * (strike.turn + 1);
        if let Some(mark) = strike.cleared {
            let just_landed = if strike.square == props.square { "mark" } else { "" };
            pictures.push(glyph(key, format!("ghost {just_landed} {}", mark.name()), shape(mark)));
        }
        pictures.push(glyph(key + 1, "bolt", BOLT));
    }
    pictures
}

fn name(props: &CellProps, hint: Option<&hints::HintText>) -> String {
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
