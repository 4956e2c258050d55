use tricky_tic_tac_toe::game::{Outcome, Position, Square, SquareSet};
use yew::prelude::*;

use super::board_keys::{on_key, target_square};
use super::cell::Cell;
use crate::session::{Action, Happening, Hint};

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub position: Position,
    pub recent: Vec<Happening>,
    pub hints: Vec<Hint>,
    /// Whether the machine is to move.
    pub is_waiting: bool,
    /// Without it the board is only a picture.
    pub on_action: Option<Callback<Action>>,
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let BoardProps { position, recent, hints, is_waiting, on_action } = props;
    let rules = position.rules();
    let focused = use_state_eq(|| None::<Square>);
    let tab_stop = focused.filter(|&square| rules.contains(square)).or(rules.squares().first());
    let lines = position.winning_lines();
    let legal = if *is_waiting { SquareSet::EMPTY } else { position.legal_moves() };

    let cell = |square: Square| {
        html! {
            <div role="gridcell">
                <Cell
                    {square}
                    mark={position.mark_at(square)}
                    strike={recent.iter().rfind(|turn| turn.strike == Some(square)).copied()}
                    hint={hints.iter().find(|hint| hint.square == square).copied()}
                    is_last_move={recent.last().is_some_and(|turn| turn.square == square)}
                    is_winning={lines.iter().any(|line| line.contains(square))}
                    is_playable={legal.contains(square)}
                    is_tab_stop={tab_stop == Some(square)}
                    on_action={on_action.clone()}
                />
            </div>
        }
    };
    let rows = html! {
        for row in 0..rules.size() {
            <div role="row">{ for (0..rules.size()).filter_map(|c| Square::new(row, c)).map(cell) }</div>
        }
    };
    let grid = match on_action.clone() {
        None => html! { <div class="grid">{ rows }</div> },
        Some(on_action) => html! {
            <div
                class="grid"
                role="grid"
                aria-label={format!("Board: {0} by {0}, {1} in a row wins", rules.size(), rules.line())}
                data-board=""
                data-turn={position.to_move().name()}
                data-outcome={outcome_name(position.outcome())}
                onfocusin={move |event: FocusEvent| focused.set(target_square(&event, rules))}
                onkeydown={move |event| on_key(&event, rules, &on_action)}
            >
                { rows }
            </div>
        },
    };

    let density = if rules.size() > 7 {
        "dense"
    } else if rules.size() > 3 {
        "large"
    } else {
        ""
    };
    html! {
        <div
            class={classes!("board", density, is_waiting.then_some("waiting"))}
            aria-hidden={on_action.is_none().then_some("true")}
        >
            { labels("columns", (0..rules.size()).map(|c| char::from(b'a' + c).into()).collect()) }
            { labels("rows", (1..=rules.size()).map(|row| row.to_string()).collect()) }
            { grid }
            { strike_through(&lines, rules.size()) }
        </div>
    }
}

fn outcome_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "playing",
        Some(Outcome::Won(winner)) => winner.name(),
        Some(Outcome::Draw) => "draw",
    }
}

fn labels(class: &'static str, names: Vec<String>) -> Html {
    html! { <div {class} aria-hidden="true">for name in names { <span>{ name }</span> }</div> }
}

/// The winning lines, drawn on a grid with two units to a square.
fn strike_through(lines: &[SquareSet], size: u8) -> Html {
    let centre = |square: Square| format!("{} {}", 2 * square.column() + 1, 2 * square.row() + 1);
    let path = |line: &SquareSet| {
        Some(format!("M{} {}", centre(line.first()?), centre(line.iter().last()?)))
    };
    html! {
        if !lines.is_empty() {
            <svg class="lines" viewBox={format!("0 0 {0} {0}", 2 * size)} aria-hidden="true">
                for d in lines.iter().filter_map(path) { <path {d} pathLength="1" /> }
            </svg>
        }
    }
}
