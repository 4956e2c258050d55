//! The workshop: its list, and the page of each bench.

mod beads;
mod card;
mod cards;
mod charts;
mod deck;
mod matchboxes;
mod search;
mod tree;
mod verdict;
mod watch;

use yew::prelude::*;

use super::Dispatch;
use super::alert::alert;
use super::board::outcome_name;
use super::button::Button;
use super::frame::masthead;
use super::icons::{MATCHBOX, PLAY, TREE, icon};
use crate::game::{Mark, Outcome, Rules};
use crate::machine::cards::Card;
use crate::model::workshop::Workshop;
use crate::model::{Action, Model, Problem};
use crate::notation::route::{USUAL_MACHINES, WorkshopRoute};
use crate::words::say;

pub fn workshop(workshop: &Workshop, model: &Model, dispatch: &Dispatch) -> Html {
    let (name, title, content) = match workshop {
        Workshop::Home => ("home", say!("workshop.title"), benches()),
        Workshop::Cards(bench) => {
            ("card-bench", say!("workshop.cards"), cards::bench(bench, model, dispatch))
        }
        Workshop::Search(bench) => {
            ("search-bench", say!("workshop.search"), search::bench(bench, model, dispatch))
        }
        Workshop::Matchboxes(bench) => {
            ("box-bench", say!("workshop.matchboxes"), matchboxes::bench(bench, model, dispatch))
        }
        Workshop::Watch(watch) => {
            ("watch", say!("learn.watch"), watch::watch(watch, model, dispatch))
        }
    };
    html! {
        <div key={name} class={classes!("page", "learn", "workshop", name)}>
            { masthead(title, true) }
            // The answer to a link is shown beside its field, which is far down a phone's page.
            if !matches!(model.problem, Some(Problem::NotABot(_))) {
                { alert(model) }
            }
            { content }
        </div>
    }
}

fn benches() -> Html {
    let row = |picture, label: String, detail: String, route: WorkshopRoute| {
        html! { <Button class="daily" {picture} {label} {detail} action={Action::go(route)} /> }
    };
    let plain = |path| icon(path, "thumbnail plain");
    let (cards, watch) =
        (WorkshopRoute::Cards(None, Rules::default()), WorkshopRoute::Watch(USUAL_MACHINES, None));
    html! {
        <div class="panel">
            <div class="path">
                { row(card::picture(Card::Fork), say!("workshop.cards"), say!("workshop.cardsAbout"), cards) }
                { row(plain(TREE), say!("workshop.search"), say!("workshop.searchAbout"), WorkshopRoute::Search(None)) }
                { row(plain(MATCHBOX), say!("workshop.matchboxes"), say!("workshop.matchboxesAbout"), WorkshopRoute::Matchboxes) }
                { row(plain(PLAY), say!("learn.watch"), say!("workshop.watchAbout"), watch) }
            </div>
        </div>
    }
}

/// The headline's colour.
fn tone(outcome: Option<Outcome>, mover: Mark) -> &'static str {
    outcome.map_or(mover.name(), outcome_name)
}
