use yew::prelude::*;

use super::charts::experiment;
use crate::components::Dispatch;
use crate::components::board::outcome_name;
use crate::components::button::button;
use crate::components::frame::{attributes, stage, status};
use crate::components::icons::{FORWARD, GRAPH, PAUSE, PLAY};
use crate::components::pickers::{game_picker, picker};
use crate::game::Mark;
use crate::machine::Level;
use crate::model::learn::watch::Action::{Advance, Run, RunSeries, SetLevel, SetRules};
use crate::model::learn::watch::SERIES;
use crate::model::learn::{self, Watch};
use crate::model::{Action, Model};
use crate::notation::Opponent;
use crate::words::players::{PlayerNames, opponent_name};
use crate::words::{number, say, status as sentences};

fn act(action: learn::watch::Action) -> Action {
    Action::Learn(learn::Action::Watch(action))
}

pub fn watch(watch: &Watch, model: &Model, dispatch: &Dispatch) -> Html {
    let (position, rules) = (watch.record.position(), watch.record.rules());
    let names = PlayerNames::by_mark();
    let mover = position.to_move();
    let (headline, tone) = match position.outcome() {
        Some(outcome) => (names.result(outcome), outcome_name(outcome)),
        None => (say!("turn.named", name = mover), mover.name()),
    };
    let told =
        watch.record.events().last().map(|&events| sentences::happenings(events, &names).join(" "));
    let level_picker = |side: Mark| {
        let option = |&listed: &Level| {
            // A link may have given the rival a strength.
            let chosen = watch.levels[side];
            let level = if listed == chosen.without_strength() { chosen } else { listed };
            (
                opponent_name(Opponent::Machine(level), rules),
                level == chosen,
                act(SetLevel(side, level)),
            )
        };
        picker(
            say!("players.unnamed", mark = side),
            Level::ALL.iter().filter(|it| it.plays(rules)).map(option),
            dispatch,
        )
    };
    let (picture, label) =
        if watch.is_running { (PAUSE, say!("watch.pause")) } else { (PLAY, say!("watch.run")) };
    html! {
        <>
            { status(headline, told.unwrap_or_default(), tone, model) }
            { stage(watch.scene(), rules, attributes(&watch.record, "none"), Html::default(), Callback::noop()) }
            <div class="panel">
                <div class="row">
                    { button("primary", picture, label, act(Run(!watch.is_running))) }
                    { button("turn repeatable", FORWARD, say!("watch.step"), act(Advance)) }
                    { button("", GRAPH, say!("watch.series", games = number(SERIES as usize)), act(RunSeries)) }
                </div>
                if !watch.tallies.is_empty() {
                    { experiment(&watch.tallies, watch.odds) }
                }
                <div class="row">{ for Mark::BOTH.map(level_picker) }</div>
                { game_picker(rules, |rules| act(SetRules(rules)), dispatch) }
            </div>
        </>
    }
}
