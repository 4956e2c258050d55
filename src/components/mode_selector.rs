use tricky_tic_tac_toe::game::{Mark, Rules};
use tricky_tic_tac_toe::notation::{Opponent, Players};
use yew::prelude::*;

use super::controls::{Choice, choices};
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
    html! {
        <div class="card">
            { choices("list", "vs", "Play against", opponents(*players, *rules), on_action) }
            if players.opponent != Opponent::Friend {
                { choices("segments", "side", "Your side", sides(*players), on_action) }
            }
        </div>
    }
}

fn opponents(players: Players, rules: Rules) -> Vec<Choice> {
    let choice = |opponent: Opponent| {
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
    Opponent::all().map(choice).collect()
}

fn sides(players: Players) -> Vec<Choice> {
    let choice = |side: Mark, label, detail| {
        let mut wanted = players;
        wanted.side = side;
        let action = Action::SetPlayers(wanted);
        Choice { value: side.name(), label, detail, is_chosen: wanted == players, action }
    };
    vec![choice(Mark::X, "X", "Goes first"), choice(Mark::O, "O", "Goes second")]
}
