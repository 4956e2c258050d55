//! Drop-down lists, for the screens that have many settings.

use yew::prelude::*;

use crate::components::Dispatch;
use crate::components::controls::select;
use crate::components::samples::BOARDS;
use crate::components::tricky_switch::tricky_switch;
use crate::game::{Rules, Tricky, Variant};
use crate::model::Action;
use crate::words::{games, say};

/// A list in which each option is a label, whether it is the chosen one, and what choosing it does.
pub fn picker(
    label: String,
    options: impl Iterator<Item = (String, bool, Action)>,
    dispatch: &Dispatch,
) -> Html {
    let (shown, actions): (Vec<_>, Vec<_>) =
        options.map(|(label, is_chosen, action)| ((label, is_chosen), action)).unzip();
    select(label, shown, dispatch.0.reform(move |index: usize| actions[index].clone()))
}

pub fn game_picker(rules: Rules, set_rules: fn(Rules) -> Action, dispatch: &Dispatch) -> Html {
    let boards = BOARDS.into_iter().filter_map(|(size, line)| Rules::new(size, line).ok());
    let usual = Variant::ALL.iter().map(|&variant| Rules::of(variant)).chain(boards);
    let mut offered = Vec::from_iter(usual.map(|calm| calm.with_tricky(rules.tricky())));
    offered.extend((!offered.contains(&rules)).then_some(rules));
    let options = offered.into_iter().map(|it| (games::name(it), it == rules, set_rules(it)));
    html! {
        <div class="row">
            { picker(say!("learn.game"), options, dispatch) }
            { lightning_switch(rules, set_rules) }
        </div>
    }
}

/// Turns the usual lightning on, or any off.
pub fn lightning_switch(rules: Rules, set_rules: fn(Rules) -> Action) -> Html {
    let flipped = rules.with_tricky(rules.tricky().xor(Some(Tricky::default())));
    tricky_switch(rules, set_rules(flipped))
}
