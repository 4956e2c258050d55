use tricky_tic_tac_toe::game::{AtRisk, Rules, Tricky};
use yew::prelude::*;

use super::controls::{Choice, Slider, choices, slider, switch};
use super::tag::{Tag, div, tag};
use crate::session::{Action, Settings};

/// The Tricky and Hints switches. `in_play` is the rules of the game on the board.
pub fn switches(settings: Settings, in_play: Rules, on_action: &Callback<Action>) -> Tag {
    let Settings { rules, last_tricky, hints } = settings;
    let tricky = Choice {
        value: "on",
        label: "Tricky",
        detail: "After each move, lightning may strike a square and clear it.",
        is_chosen: rules.tricky().is_some(),
        action: Action::SetRules(
            rules.with_tricky(rules.tricky().is_none().then_some(last_tricky)),
        ),
    };
    let hints = Choice {
        value: "on",
        label: "Hints",
        detail: "Show the best move, and who is ahead.",
        is_chosen: hints,
        action: Action::SetHints(!hints),
    };
    let waits = || tag("p").class("waits").child("Your new rules start with the next game.");
    div("card")
        .child(switch("tricky", tricky, on_action))
        .maybe((rules != in_play).then(waits))
        .maybe(rules.tricky().map(|tricky| chance_slider(rules, tricky, on_action)))
        .maybe(rules.tricky().map(|tricky| squares_at_risk(rules, tricky, on_action)))
        .child(switch("hints", hints, on_action))
}

fn set_tricky(rules: Rules, chance: u8, at_risk: AtRisk) -> Action {
    Action::SetRules(rules.with_tricky(Tricky::new(chance, at_risk).ok()))
}

fn chance_slider(rules: Rules, tricky: Tricky, on_action: &Callback<Action>) -> Tag {
    let chance = Slider {
        name: "chance",
        label: "Chance of a strike",
        range: (Tricky::MIN_CHANCE, Tricky::MAX_CHANCE),
        value: tricky.chance(),
        text: format!("{}%", tricky.chance()),
        action: |rules, to| set_tricky(rules, to, rules.tricky().unwrap_or_default().at_risk()),
    };
    slider(chance, rules, on_action)
}

fn squares_at_risk(rules: Rules, tricky: Tricky, on_action: &Callback<Action>) -> Tag {
    let choice = |&(at_risk, label, detail): &(AtRisk, _, _)| Choice {
        value: at_risk.name(),
        label,
        detail,
        is_chosen: at_risk == tricky.at_risk(),
        action: set_tricky(rules, tricky.chance(), at_risk),
    };
    let options = &[
        (AtRisk::Any, "Any square", "It may miss"),
        (AtRisk::Marked, "Only marks", "It always hits"),
    ];
    choices("clear", "Squares at risk", &mut options.iter().map(choice), on_action)
        .class("segments")
}
