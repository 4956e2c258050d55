use yew::prelude::*;

use super::icons::{self, BOLT, CHECK, QUESTION, QUESTIONS, STAR, icon};
use super::{aim, text};
use crate::game::{Mark, Square};
use crate::machine::judge::{self, Grade, Outlook};
use crate::model::scene::{Aim, Ghost, Spot, Strike};
use crate::words;

#[derive(Properties, PartialEq)]
pub struct CellProps {
    pub spot: Spot,
    /// The turns whose traces on it are not acted out.
    pub turns_at_rest: Vec<usize>,
    pub node: NodeRef,
    pub is_tab_stop: bool,
    pub on_square: Callback<Square>,
}

#[component]
pub fn Cell(CellProps { spot, turns_at_rest, node, is_tab_stop, on_square }: &CellProps) -> Html {
    let square = spot.square;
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
        spot.is_in_line.then_some(if spot.is_in_losing_line { "losing" } else { "winning" }),
        (!spot.strikes.is_empty()).then_some("struck"),
        spot.aim.map(|_| "aimed"),
        spot.is_pointed_at.then_some("pointed"),
        grade.map(|(name, _)| name),
        spot.worth.and_then(|worth| match judge::outlook(worth) {
            Outlook::Ahead => Some("ahead"),
            Outlook::Level => None,
            Outlook::Behind => Some("behind"),
        }),
    );
    let hint = spot.worth.map(words::hints::on_square).unwrap_or_default();
    let at_rest = |turn| turns_at_rest.contains(&turn).then_some("at-rest");
    html! {
        <div role="gridcell">
            // A square that cannot be played still reports, so that the status can say why.
            <button
                ref={node}
                {class}
                data-square={square.to_string()}
                data-mark={spot.mark.map_or("", Mark::name)}
                data-vanishing={spot.is_fading.then_some("")}
                data-age={spot.age.map(|age| age.to_string())}
                data-value={spot.value.map(six_decimals)}
                data-best={(spot.grade == Some(Grade::Best)).then_some("")}
                aria-label={words::board::square(spot)}
                aria-description={spot.aim.map(|it| aim::label(square, it))}
                aria-disabled={(!spot.is_playable).then_some("true")}
                tabindex={if *is_tab_stop { "0" } else { "-1" }}
                onclick={on_square.reform(move |_| square)}
            >
                if let Some(mark) = spot.mark {
                    { icons::mark(mark, "mark") }
                }
                if let Some(age) = spot.age {
                    <i class="age">{ text(words::number(age)) }</i>
                }
                if let Some(turn) = spot.turn {
                    <i class="order">{ text(words::number(turn)) }</i>
                }
                if let Some(mark) = spot.aim.and_then(Aim::mark) {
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

/// What rounds to zero has no sign.
pub fn six_decimals(value: f64) -> String {
    format!("{:.6}", if value.abs() <= 5e-7 { 0.0 } else { value })
}
