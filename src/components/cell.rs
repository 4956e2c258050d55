use web_sys::js_sys::Number;
use yew::prelude::*;

use super::icons::{self, BOLT, CHECK, QUESTION, QUESTIONS, STAR, icon};
use super::{aim, text};
use crate::game::{Mark, Square};
use crate::machine::judge::{self, Grade, Outlook};
use crate::model::scene::{Ghost, Spot, Strike};
use crate::words;

#[derive(Properties, PartialEq)]
pub struct CellProps {
    pub spot: Spot,
    /// Its place in reading order.
    pub index: usize,
    /// What earlier turns did to it is shown at rest.
    pub first_live_turn: usize,
    pub node: NodeRef,
    pub is_tab_stop: bool,
    /// The mark that a second touch would put on it.
    pub aim: Option<Mark>,
    /// Whether it is on the board being played, and not on one that explains.
    pub is_in_play: bool,
    pub on_square: Callback<Square>,
    pub on_focus: Callback<usize>,
    /// Reports that the pointer or the focus has come to it, or has left.
    pub on_point: Callback<Option<usize>>,
}

#[component]
pub fn Cell(props: &CellProps) -> Html {
    let CellProps { spot, index, is_in_play, .. } = props;
    let (square, index) = (spot.square, *index);
    let grade = spot.grade.map(|grade| match grade {
        Grade::Best => ("best", STAR),
        Grade::Good => ("good", CHECK),
        Grade::Mistake => ("poor", QUESTION),
        Grade::Blunder => ("bad", QUESTIONS),
    });
    let class = classes!(
        "cell",
        spot.is_last_move.then_some("last"),
        spot.is_fading.then_some("fading"),
        spot.is_in_line.then_some("winning"),
        (!spot.strikes.is_empty()).then_some("struck"),
        props.aim.map(|_| "aimed"),
        spot.is_pointed_at.then_some("pointed"),
        grade.map(|(name, _)| name),
        spot.worth.and_then(|worth| match judge::outlook(worth) {
            Outlook::Ahead => Some("ahead"),
            Outlook::Level => None,
            Outlook::Behind => Some("behind"),
        }),
    );
    let hint = spot.worth.map(words::hints::on_square).unwrap_or_default();
    let at_rest = |turn| (turn < props.first_live_turn).then_some("at-rest");
    let point = |at| props.on_point.reform(move |()| at);
    html! {
        <div role="gridcell">
            // A square that cannot be played still reports, so that the status can say why.
            <button
                type="button"
                ref={&props.node}
                {class}
                data-square={is_in_play.then(|| square.to_string())}
                data-mark={is_in_play.then(|| spot.mark.map_or("", Mark::name))}
                data-vanishing={(*is_in_play && spot.is_fading).then_some("")}
                data-value={spot.value.map(six_decimals)}
                data-best={(spot.grade == Some(Grade::Best)).then_some("")}
                aria-label={words::board::square(spot)}
                aria-description={props.aim.map(|_| aim::label(square))}
                aria-disabled={(!spot.is_playable).then_some("true")}
                tabindex={if props.is_tab_stop { "0" } else { "-1" }}
                onclick={props.on_square.reform(move |_| square)}
                onfocus={props.on_focus.reform(move |_| index)}
                onkeyup={point(Some(index)).reform(drop)}
                onpointerover={point(Some(index)).reform(drop)}
                onpointerout={point(None).reform(drop)}
                onblur={point(None).reform(drop)}
            >
                if let Some(mark) = spot.mark {
                    { icons::mark(mark, "mark") }
                }
                if let Some(mark) = props.aim {
                    { icons::mark(mark, "aim") }
                }
                if let Some(Ghost { mark, number }) = spot.ghost {
                    <i class={classes!("imagined", mark.name())}>
                        { icons::mark(mark, "") }
                        if let Some(number) = number {
                            { text(number.to_string()) }
                        }
                    </i>
                }
                if let Some((turn, mark)) = spot.vanished {
                    <i key={turn} class={at_rest(turn)}>{ icons::mark(mark, "vanished") }</i>
                }
                <>{ for spot.strikes.iter().map(|it| strike(it, at_rest(it.turn))) }</>
                if let Some((_, path)) = grade {
                    { icon(path, "grade") }
                }
                if !hint.is_empty() && spot.ghost.is_none() {
                    <span class="hint" dir="auto">{ for hint.into_iter().map(text) }</span>
                }
            </button>
        </div>
    }
}

/// The bolt, and the mark that it took. The key replays their animation for each new strike.
fn strike(&Strike { turn, cleared, is_fresh }: &Strike, class: Option<&'static str>) -> Html {
    html! {
        <i key={turn} class={classes!("strike", class)}>
            if let Some(mark) = cleared {
                { icons::mark(mark, if is_fresh { "ghost mark" } else { "ghost" }) }
            }
            { icon(BOLT, "bolt") }
        </i>
    }
}

/// What rounds to zero has no sign. The browser writes it, which spares the download Rust's formatter.
pub fn six_decimals(value: f64) -> String {
    let value = Number::from(if value.abs() < 5e-7 { 0.0 } else { value });
    value.to_fixed(6).expect("six digits are allowed").into()
}
