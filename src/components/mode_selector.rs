use tricky_tic_tac_toe::game::{Mark, Rules};
use tricky_tic_tac_toe::notation::{Opponent, Players};
use yew::prelude::*;

use super::board_selector::board_selector;
use super::controls::{Choice, choices};
use super::tag::div;
use crate::session::Action;
use crate::words::players::{opponent_description, opponent_name};

#[derive(Properties, PartialEq)]
pub struct ModeSelectorProps {
    pub players: Players,
    pub rules: Rules,
    pub on_action: Callback<Action>,
}

#[component]
pub fn ModeSelector(props: &ModeSelectorProps) -> Html {
    let ModeSelectorProps { players, rules, on_action } = props;
    let opponents = choices("vs", "Play against", &mut opponents(*players, *rules), on_action);
    let sides = || choices("side", "Your side", &mut sides(*players), on_action).class("segments");
    div("card")
        .child(board_selector(*rules, on_action))
        .child(opponents.class("list"))
        .maybe((players.opponent != Opponent::Friend).then(sides))
        .into()
}

fn opponents(players: Players, rules: Rules) -> impl Iterator<Item = Choice> {
    let choice = move |opponent: Opponent| {
        let mut wanted = players;
        wanted.opponent = opponent;
        Choice {
            value: opponent.name(),
            label: opponent_name(opponent, rules),
            detail: opponent_description(opponent, rules),
            is_chosen: wanted == players,
            action: Action::SetPlayers(wanted),
        }
    };
    Opponent::all().map(choice)
}

fn sides(players: Players) -> impl Iterator<Item = Choice> {
    let choice = move |&(side, label, detail): &(Mark, _, _)| {
        let mut wanted = players;
        wanted.side = side;
        let action = Action::SetPlayers(wanted);
        Choice { value: side.name(), label, detail, is_chosen: wanted == players, action }
    };
    [(Mark::X, "X", "Goes first"), (Mark::O, "O", "Goes second")].iter().map(choice)
}
