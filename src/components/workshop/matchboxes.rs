//! The bench for the matchboxes.

use yew::prelude::*;

use super::beads::beads;
use super::charts::learning_curve;
use super::tone;
use super::watch::players;
use crate::components::button::button;
use crate::components::frame::{attributes, stage, status};
use crate::components::icons::{AGAIN, BIN, GRAPH};
use crate::components::pickers::picker;
use crate::components::thumbnail::thumbnail_with;
use crate::components::{Dispatch, text};
use crate::game::Rules;
use crate::machine::Player;
use crate::machine::matchboxes::Matchboxes;
use crate::model::workshop::matchboxes::Action::{NewGame, SetTrainer, Tap, Train};
use crate::model::workshop::matchboxes::{OpenBox, SESSION};
use crate::model::workshop::{self, MatchboxBench};
use crate::model::{Action, Dialog, Model};
use crate::words::{number, points, say, workshop as words};

/// A game opens a box for each of the machine's moves, but for a last one that is forced.
const BOXES_IN_A_GAME: usize = 4;

fn act(action: workshop::matchboxes::Action) -> Action {
    Action::Workshop(workshop::Action::Matchboxes(action))
}

pub fn bench(bench: &MatchboxBench, model: &Model, dispatch: &Dispatch) -> Html {
    let (training, rules, bout) = (model.handiwork().training(), Rules::default(), &bench.bout);
    let (boxes, games) = (training.boxes.box_count(), training.boxes.games() as usize);
    let opened = bench.open_boxes(&training.boxes);
    let change = bench.outcome().map(Matchboxes::reward);
    let in_hand = opened.last().filter(|it| it.position == *bout.position());
    let on_board = html! {
        <svg class="in-hand" viewBox="0 0 30 30" aria-hidden="true" translate="no">{ in_hand.map(|it| beads(it, None)) }</svg>
    };
    let trainer = |player: Player| {
        let name = words::player(player, rules, model.handiwork());
        (name, player == training.curve.trainer, act(SetTrainer(player)))
    };
    let trainers =
        players(Some(training.curve.trainer), rules, model.handiwork()).into_iter().map(trainer);
    let again = if bench.outcome().is_some() { "primary" } else { "" };
    html! {
        <>
            { status(words::box_headline(bench), words::box_news(bench), tone(bench.outcome(), bout.position().to_move()), model) }
            { stage(bout.scene(), rules, attributes(&bout.record, "o").ended(bench.outcome()), on_board, dispatch.0.reform(|it| act(Tap(it)))) }
            <ol class="boxes">{ for (0..BOXES_IN_A_GAME).map(|nth| matchbox(opened.get(nth), change)) }</ol>
            <div class="panel" data-matchboxes="" data-boxes={boxes.to_string()} data-games={games.to_string()}>
                <div class="row">
                    { button(again, AGAIN, say!("button.newGame"), act(NewGame)) }
                    { button("repeatable", GRAPH, say!("boxes.train", games = number(SESSION as usize)), act(Train)) }
                </div>
                { learning_curve(&training.curve, say!("boxes.counts", boxes = number(boxes), games = number(games))) }
                <div class="row">
                    { picker(say!("boxes.trainer"), trainers, dispatch) }
                    { button("", BIN, say!("score.confirm"), (games > 0).then_some(Action::Show(Dialog::ConfirmForget))) }
                </div>
            </div>
        </>
    }
}

fn matchbox(open: Option<&OpenBox>, change: Option<i32>) -> Html {
    let Some(open) = open else { return html! { <li class="shut" aria-hidden="true" /> } };
    html! {
        <li translate="no">
            { thumbnail_with(&open.position, beads(open, change)) }
            <span class="unseen">{ text(words::contents(open)) }</span>
            if let Some(change) = change.filter(|_| open.drawn.is_some()) {
                <b class={if change > 0 { "right" } else { "wrong" }}>{ text(points(change)) }</b>
            }
        </li>
    }
}
