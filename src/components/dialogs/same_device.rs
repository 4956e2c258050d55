//! Two people at one device.

use yew::prelude::*;

use super::name_field::NameField;
use crate::components::button::{Button, button, choice};
use crate::components::controls::{group, paragraph, pips};
use crate::components::icons::{PLAY, SWAP};
use crate::game::{ByMark, Mark};
use crate::model::{Action, Company, Dialog, Lineup, Model, PersonId, Pick};
use crate::words::goal::first_to;
use crate::words::{players, say};

const PAIRS_OFFERED: usize = 6;

pub fn same_device(model: &Model, picks: &ByMark<Pick>) -> Html {
    let field = |side: Mark| {
        let name = match &picks[side] {
            Pick::Known(person) => model.people().name(*person),
            Pick::Typed(name) => name.clone(),
        };
        let before = picks.clone();
        let action = Callback::from(move |name| {
            let mut picks = before.clone();
            picks[side] = Pick::Typed(name);
            revise(picks)
        });
        html! { <NameField label={say!("players.name", mark = side)} {name} {action} /> }
    };
    let start = |first_to| Action::Meet(picks.clone(), first_to).chosen();
    let length = |wins: u8| {
        html! { <Button picture={pips((0..wins).map(|_| (true, false)))} label={first_to(wins)} action={start(Some(wins))} /> }
    };
    let mut pairs = model.known_pairs();
    pairs.retain(|&pair| !Company::Pair(pair).people().is_empty());
    html! {
        <>
            <div class="names">
                { field(Mark::X) }
                { button("round", SWAP, say!("players.swap"), revise(swapped(picks))) }
                { field(Mark::O) }
            </div>
            if !pairs.is_empty() {
                { group("row", say!("players.again"), pairs.into_iter().take(PAIRS_OFFERED).map(|it| known(it, picks, model)).collect()) }
            }
            { button("primary", PLAY, say!("players.start"), start(None)) }
            { group("row lengths", say!("match.title"), Lineup::MATCH_LENGTHS.into_iter().map(length).collect()) }
            { paragraph("quiet", say!("match.rules")) }
        </>
    }
}

/// Picks two people who have played here.
fn known([x, o]: [PersonId; 2], picked: &ByMark<Pick>, model: &Model) -> Html {
    let [x, o] = if x.is_unnamed() { [o, x] } else { [x, o] };
    let picks = ByMark { x, o }.map(Pick::of);
    let is_chosen = picks == *picked || swapped(&picks) == *picked;
    let label = players::company(Company::Pair([x, o]), model.people());
    choice(Html::default(), label, None, is_chosen, revise(picks))
}

fn swapped(ByMark { x, o }: &ByMark<Pick>) -> ByMark<Pick> {
    ByMark { x: o.clone(), o: x.clone() }
}

fn revise(picks: ByMark<Pick>) -> Action {
    Action::Revise(Dialog::SameDevice(picks))
}
