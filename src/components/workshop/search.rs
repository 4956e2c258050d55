//! The bench for a search.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::tree::{MAX, MIN, tree};
use crate::components::board::Board;
use crate::components::button::{button, choice};
use crate::components::cell::six_decimals;
use crate::components::controls::{group, paragraph};
use crate::components::frame::{attributes, status};
use crate::components::icons::{BACK, BIN, FORWARD, OVER, SCISSORS, TO_END, TO_START, UNDO, icon};
use crate::components::listener::use_window_listener;
use crate::components::pickers::lightning_switch;
use crate::components::{Dispatch, keys, text, use_dispatch};
use crate::game::{Mark, Position};
use crate::machine::minimax::Algorithm;
use crate::model::scene::Scene;
use crate::model::workshop::picture::Picture;
use crate::model::workshop::search::Action::{Clear, SetRules, Tap, Undo, Use};
use crate::model::workshop::search::Walk;
use crate::model::workshop::{self, SearchBench};
use crate::model::{Action, Model, analysis};
use crate::words::{games, number, say, workshop as words};

fn act(action: workshop::search::Action) -> Action {
    Action::Workshop(workshop::Action::Search(action))
}

fn walk(walk: Walk) -> Action {
    act(workshop::search::Action::Walk(walk))
}

pub fn bench(bench: &SearchBench, model: &Model, dispatch: &Dispatch) -> Html {
    let (root, step) = (bench.tree(), bench.step());
    let max = root.position.to_move();
    let towards = |to| bench.target(to).map(|_| walk(to));
    let algorithm = |&it: &Algorithm| {
        let nodes = Some(number(bench.tree_of(it).nodes as usize));
        choice(
            Html::default(),
            say!("algorithm.{}"[it]),
            nodes,
            it == bench.route.algorithm,
            act(Use(it)),
        )
    };
    let value = if root.value.fract() == 0.0 {
        (root.value as i8).to_string()
    } else {
        six_decimals(root.value)
    };
    html! {
        <>
            <Arrows is_covered={model.dialog.is_some()} />
            { status(words::search_headline(bench), words::search_news(bench), step.node.position.to_move().name(), model) }
            <div class="drawing" data-search="" data-nodes={root.nodes.to_string()} data-value={value}>
                { tree(&Picture::of(bench), max) }
                { legend(max) }
            </div>
            <div class="panel">
                <div class="walk">
                    { button("round turn", TO_START, say!("search.start"), towards(Walk::Start)) }
                    { button("round turn repeatable", BACK, say!("search.back"), towards(Walk::Back)) }
                    { button("primary turn repeatable", FORWARD, say!("search.next"), towards(Walk::Forward)) }
                    { button("round turn repeatable", OVER, say!("search.over"), towards(Walk::Over)) }
                    { button("round turn", TO_END, say!("search.end"), towards(Walk::End)) }
                </div>
                { paragraph("quiet whereabouts", words::whereabouts(bench)) }
                { group("segments algorithms", say!("search.nodes"), Algorithm::VARIANTS.iter().map(algorithm).collect()) }
                { start(bench, dispatch) }
                if root.position.rules().tricky().is_some() {
                    { paragraph("quiet", say!("search.noCuts")) }
                }
            </div>
        </>
    }
}

fn legend(max: Mark) -> Html {
    let entry = |path, class: &'static str, words: String| {
        html! { <span>{ icon(path, classes!("sign", class)) }{ text(words) }</span> }
    };
    html! {
        <p class="legend">
            { entry(MAX, max.name(), say!("search.highest", mark = max)) }
            { entry(MIN, max.other().name(), say!("search.lowest", mark = max.other())) }
            { entry(SCISSORS, "scissors", say!("search.cutOff")) }
        </p>
    }
}

/// The position that is searched from, on a board that changes it.
fn start(bench: &SearchBench, dispatch: &Dispatch) -> Html {
    let (record, rules) = (&bench.route.record, bench.route.record.rules());
    let content = html! {
        <>
            <div class="stage" onclick={keys::free_arrows}>
                <Board
                    scene={Rc::new(Scene::of(record.position()))}
                    label={say!("board.label", game = games::name(rules))}
                    on_square={dispatch.0.reform(|square| act(Tap(square)))}
                    attributes={attributes(record, "both")}
                    takes_arrows=false
                    coordinates=true
                />
            </div>
            <div class="list">
                { button("repeatable", UNDO, say!("button.undo"), (!record.played().is_empty()).then(|| act(Undo))) }
                { button("", BIN, say!("study.clear"), (*record.position() != Position::new(rules)).then(|| act(Clear))) }
                { lightning_switch(rules, |rules| act(SetRules(rules))) }
            </div>
        </>
    };
    group("root", say!("search.from"), content)
}

#[derive(Properties, PartialEq)]
struct ArrowsProps {
    /// Whether a dialog has the keyboard.
    is_covered: bool,
}

/// The arrow keys step, unless the keyboard has gone to the board.
#[component]
fn Arrows(&ArrowsProps { is_covered }: &ArrowsProps) -> Html {
    let dispatch = use_dispatch();
    use_window_listener("keydown", move |event: &KeyboardEvent| {
        let to = match keys::walk(event) {
            _ if is_covered => return,
            Some(analysis::Walk::Start) => Walk::Start,
            Some(analysis::Walk::Back) => Walk::Back,
            Some(analysis::Walk::Forward) => Walk::Forward,
            Some(analysis::Walk::End) => Walk::End,
            _ => return,
        };
        event.prevent_default();
        dispatch.emit(walk(to));
    });
    Html::default()
}
