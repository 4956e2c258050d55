use tricky_tic_tac_toe::game::{Outcome, Position, Rules, Square, SquareSet};
use yew::prelude::*;
use yew::virtual_dom::ListenerKind::{onfocusin, onkeydown};

use super::board_keys::{on_key, target_square};
use super::cell::Cell;
use super::tag::{Tag, div, tag};
use crate::session::{Action, Happening, Hint};
use crate::words::scores::board_name;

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

pub struct Board {
    /// The square that last had the focus, and so is the board's one tab stop.
    focused: Option<Square>,
}

impl Component for Board {
    type Message = Event;
    type Properties = BoardProps;

    fn create(_: &Context<Self>) -> Self {
        Self { focused: None }
    }

    fn update(&mut self, context: &Context<Self>, focus: Event) -> bool {
        self.focused = target_square(&focus, context.props().position.rules());
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let BoardProps { position, is_waiting, on_action, .. } = context.props();
        let (rules, lines) = (position.rules(), position.winning_lines());
        let size = rules.size();

        let mut grid = self.grid(context.props(), &lines);
        if let Some(on_action) = on_action.clone() {
            grid = grid
                .attrs(&[
                    ("role", "grid"),
                    ("data-board", ""),
                    ("data-turn", position.to_move().name()),
                    ("data-outcome", outcome_name(position.outcome())),
                ])
                .attr("aria-label", format!("Board, {}", board_name(rules)))
                .on(onfocusin, context.link().callback(|event| event))
                .on(onkeydown, Callback::from(move |event| on_key(event, rules, &on_action)));
        }
        tag("div")
            .classes(&[
                ("board", true),
                ("large", size > 3),
                ("dense", size > 7),
                ("waiting", *is_waiting),
            ])
            .attr_if(on_action.is_none(), "aria-hidden", "true")
            .child(labels("columns", size, |column| char::from(b'a' + column).into()))
            .child(labels("rows", size, |row| (row + 1).to_string()))
            .child(grid)
            .maybe((!lines.is_empty()).then(|| strike_through(&lines, rules)))
            .into()
    }
}

impl Board {
    fn grid(&self, props: &BoardProps, winning_lines: &[SquareSet]) -> Tag {
        let BoardProps { position, recent, hints, is_waiting, on_action } = props;
        let rules = position.rules();
        let tab_stop = self.focused.filter(|&s| rules.contains(s)).or(rules.squares().first());
        let legal = if *is_waiting { SquareSet::EMPTY } else { position.legal_moves() };
        let cell = |square: Square| {
            html! {
                <Cell
                    {square}
                    mark={position.mark_at(square)}
                    strike={recent.iter().rfind(|turn| turn.strike == Some(square)).copied()}
                    hint={hints.iter().find(|hint| hint.square == square).copied()}
                    is_last_move={recent.last().is_some_and(|turn| turn.square == square)}
                    is_winning={winning_lines.iter().any(|line| line.contains(square))}
                    is_playable={legal.contains(square)}
                    is_tab_stop={tab_stop == Some(square)}
                    on_action={on_action.clone()}
                />
            }
        };
        // The key stops a board of another size from reusing these cells.
        let mut grid = div("grid").key(&rules.size().to_string());
        for row in 0..rules.size() {
            let mut cells = tag("div").attr("role", "row");
            for square in rules.squares().iter().filter(|square| square.row() == row) {
                cells = cells.child(tag("div").attr("role", "gridcell").child(cell(square)));
            }
            grid = grid.child(cells);
        }
        grid
    }
}

fn outcome_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "playing",
        Some(Outcome::Won(winner)) => winner.name(),
        Some(Outcome::Draw) => "draw",
    }
}

fn labels(class: &'static str, size: u8, name: fn(u8) -> String) -> Tag {
    (0..size).fold(div(class).decorative(), |all, index| all.child(tag("span").child(name(index))))
}

/// The winning lines, drawn on a grid with two units to a square.
fn strike_through(lines: &[SquareSet], rules: Rules) -> Tag {
    let view_box = format!("0 0 {0} {0}", 2 * rules.size());
    let mut picture = tag("svg").class("lines").attr("viewBox", view_box).decorative();
    for line in lines {
        let mut path = String::from("M");
        for square in line.iter() {
            path += &format!(" {} {}", 2 * square.column() + 1, 2 * square.row() + 1);
        }
        picture = picture.child(tag("path").attr("d", path).attr("pathLength", "1"));
    }
    picture
}
