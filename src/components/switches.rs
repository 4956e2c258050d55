use tricky_tic_tac_toe::game::{AtRisk, Rules, Tricky};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{Choice, choices, switch};
use crate::session::{Action, Settings};

/// The Tricky and Hints switches. `in_play` is the rules of the game on the board.
pub fn switches(settings: Settings, in_play: Rules, on_action: &Callback<Action>) -> Html {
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
        detail: "Show what each move is worth.",
        is_chosen: hints,
        action: Action::SetHints(!hints),
    };
    html! {
        <div class="card">
            { switch("tricky", tricky, on_action) }
            if rules != in_play {
                <p class="waits">{ "Your new rules start with the next game." }</p>
            }
            if let Some(tricky) = rules.tricky() {
                { chance_slider(rules, tricky, on_action) }
                { squares_at_risk(rules, tricky, on_action) }
            }
            { switch("hints", hints, on_action) }
        </div>
    }
}

fn set_tricky(rules: Rules, chance: u8, at_risk: AtRisk) -> Action {
    Action::SetRules(rules.with_tricky(Tricky::new(chance, at_risk).ok()))
}

fn chance_slider(rules: Rules, tricky: Tricky, on_action: &Callback<Action>) -> Html {
    let oninput = on_action.reform(move |event: InputEvent| {
        let chance = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        set_tricky(rules, chance as u8, tricky.at_risk())
    });
    html! {
        <label class="slider">
            <span>{ "Chance of a strike" }</span>
            <b aria-hidden="true">{ format!("{}%", tricky.chance()) }</b>
            <input
                type="range"
                name="chance"
                min={Tricky::MIN_CHANCE.to_string()}
                max={Tricky::MAX_CHANCE.to_string()}
                value={tricky.chance().to_string()}
                aria-valuetext={format!("{}%", tricky.chance())}
                {oninput}
            />
        </label>
    }
}

fn squares_at_risk(rules: Rules, tricky: Tricky, on_action: &Callback<Action>) -> Html {
    let choice = |at_risk: AtRisk, label, detail| Choice {
        value: at_risk.name(),
        label,
        detail,
        is_chosen: at_risk == tricky.at_risk(),
        action: set_tricky(rules, tricky.chance(), at_risk),
    };
    let options = vec![
        choice(AtRisk::Any, "Any square", "It may miss"),
        choice(AtRisk::Marked, "Only marks", "It always hits"),
    ];
    choices("segments", "clear", "Squares at risk", options, on_action)
}
