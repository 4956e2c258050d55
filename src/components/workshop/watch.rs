//! The place where two machines meet.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::card::picture;
use super::charts::experiment;
use super::tone;
use crate::components::alert::alert;
use crate::components::button::button;
use crate::components::controls::folded;
use crate::components::frame::{attributes, stage, status};
use crate::components::icons::{FORWARD, GRAPH, PAUSE, PLAY};
use crate::components::pickers::{game_picker, picker};
use crate::components::{Dispatch, text};
use crate::game::{Mark, Rules};
use crate::machine::cards::Card;
use crate::machine::matchboxes::Matchboxes;
use crate::machine::{Level, Player};
use crate::model::workshop::watch::Action::{Advance, Run, RunSeries, Seat, SeatLink, SetRules};
use crate::model::workshop::watch::SERIES;
use crate::model::workshop::{self, Watch};
use crate::model::{Action, Handiwork, Model, Problem};
use crate::notation::route::Contestant;
use crate::words::{number, say, workshop as words};

fn act(action: workshop::watch::Action) -> Action {
    Action::Workshop(workshop::Action::Watch(action))
}

pub fn watch(watch: &Watch, model: &Model, dispatch: &Dispatch) -> Html {
    let (rules, mover) = (watch.record.rules(), watch.record.position().to_move());
    let (picture, label) =
        if watch.is_running { (PAUSE, say!("watch.pause")) } else { (PLAY, say!("watch.run")) };
    html! {
        <>
            { status(words::watch_headline(watch), words::watch_news(watch), tone(watch.outcome, mover), model) }
            { stage(watch.scene(), rules, attributes(&watch.record, "none").ended(watch.outcome), Html::default(), Callback::noop()) }
            <div class="panel">
                <div class="row">
                    { button("primary", picture, label, act(Run(!watch.is_running))) }
                    { button("turn repeatable", FORWARD, say!("watch.step"), act(Advance)) }
                    { button("", GRAPH, say!("watch.series", games = number(SERIES as usize)), act(RunSeries)) }
                </div>
                if !watch.tallies.is_empty() {
                    { experiment(&watch.tallies, watch.odds) }
                }
                <div class="row contestants">{ for Mark::BOTH.map(|side| seat(watch, side, model, dispatch)) }</div>
                { game_picker(rules, |rules| act(SetRules(rules)), dispatch) }
                if matches!(model.problem, Some(Problem::NotABot(_))) {
                    { alert(model) }
                }
                { folded(say!("watch.links"), Mark::BOTH.map(|side| link_field(side, dispatch)).into_iter().collect()) }
            </div>
        </>
    }
}

/// The levels that know these rules, minimax and the person's bot. A link may have brought the
/// one that is chosen: another bot, or the rival at some strength.
pub fn players(chosen: Option<Player>, rules: Rules, handiwork: &Handiwork) -> Vec<Player> {
    let level = |&listed: &Level| match chosen {
        Some(Player::Level(level)) if level.without_strength() == listed => level.into(),
        _ => listed.into(),
    };
    let mut players = Vec::from_iter(Level::ALL.iter().filter(|it| it.plays(rules)).map(level));
    players.push(Player::Minimax);
    players.extend((!handiwork.cards.is_empty()).then_some(Player::Cards(handiwork.cards)));
    players.extend(chosen.filter(|it| !players.contains(it)));
    players
}

fn seat(watch: &Watch, side: Mark, model: &Model, dispatch: &Dispatch) -> Html {
    let (chosen, rules, handiwork) =
        (watch.machines[side], watch.record.rules(), model.handiwork());
    let player = if let Contestant::Player(it) = chosen { Some(it) } else { None };
    let listed = players(player, rules, handiwork).into_iter().map(Contestant::from);
    let options =
        listed.chain((side == Matchboxes::SIDE).then_some(Contestant::Matchboxes)).map(|it| {
            let name = match it {
                Contestant::Player(player) => words::player(player, rules, handiwork),
                Contestant::Matchboxes => say!("boxes.name"),
            };
            (name, it == chosen, act(Seat(side, it)))
        });
    let card = |card: Card| {
        html! { <li>{ picture(card) }<span class="unseen">{ text(say!("card.{}.name"[card])) }</span></li> }
    };
    html! {
        <div>
            { picker(say!("players.unnamed", mark = side), options, dispatch) }
            if let Some(Player::Cards(cards)) = player {
                <ol class="hand">{ for cards.iter().map(card) }</ol>
            }
        </div>
    }
}

/// A link is taken on Enter, or when the field is left with a new one.
fn link_field(side: Mark, dispatch: &Dispatch) -> Html {
    let dispatch = dispatch.0.clone();
    let onchange = Callback::from(move |event: Event| {
        let link = event.target_unchecked_into::<HtmlInputElement>().value();
        if !link.trim().is_empty() {
            dispatch.emit(act(SeatLink(side, link)));
        }
    });
    let onkeydown = {
        let take = onchange.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                take.emit(event.into());
            }
        }
    };
    html! {
        <label class="field">
            { text(say!("watch.link", mark = side)) }
            <input type="text" dir="ltr" autocomplete="off" autocapitalize="off" spellcheck="false" {onchange} {onkeydown} />
        </label>
    }
}
