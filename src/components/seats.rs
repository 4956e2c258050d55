//! The two players' chips, with the score between them.

use yew::prelude::*;

use super::controls::pips;
use super::faces::face;
use super::icons::{self, DOWN, icon};
use super::stars::star_row;
use super::{Dispatch, text};
use crate::game::{Mark, Tally};
use crate::machine::Level;
use crate::model::{Action, Dialog, Model, Mood};
use crate::words::goal::star_count;
use crate::words::players::PlayerNames;
use crate::words::{number, say};

pub fn seats(model: &Model, names: &PlayerNames, dispatch: &Dispatch) -> Html {
    let game = model.game();
    let Tally { wins, draws, losses } = model.tally();
    let chip = |side: Mark, wins: u32| {
        let is_lit = game.seat_to_move().is_some() && game.position().to_move() == side;
        let is_opponent = side != game.viewer();
        let stars = if is_opponent { model.stars() } else { None };
        html! {
            <button
                type="button"
                class={classes!("chip", side.name(), is_lit.then_some("lit"))}
                data-opponent={is_opponent.then(|| game.players().opponent.name())}
                data-strength={game.players().machine_for(side).and_then(Level::strength).map(|it| it.to_string())}
                data-stars={stars.map(|stars| stars.count().to_string())}
                aria-description={stars.map(star_count)}
                aria-haspopup="dialog"
                onclick={dispatch.0.reform(|_| Action::Show(Dialog::Opponents))}
            >
                if let Some(level) = names.players.machine_for(side) {
                    { face(level, Mood::of(game)) }
                }
                { icons::mark(side, "icon side") }
                <b>{ text(names.label(side, game.rules())) }</b>
                if let Some(stars) = stars {
                    { star_row(stars, model.shows_new_star()) }
                }
                if let Some(first_to) = game.series.first_to() {
                    { pips((0..first_to.into()).map(|nth| (nth < wins, false))) }
                }
                if is_opponent {
                    { icon(DOWN, "icon more") }
                }
                <span class="unseen">{ text(say!("score.wins", mark = side)) }</span>
                <strong>{ text(number(wins as usize)) }</strong>
            </button>
        }
    };
    html! {
        <div
            class="seats"
            role="group"
            aria-label={say!("score.label")}
            data-score=""
            data-wins={wins.to_string()}
            data-draws={draws.to_string()}
            data-losses={losses.to_string()}
        >
            { chip(game.viewer(), wins) }
            <small>{ text(say!("score.draws", count = draws)) }</small>
            { chip(game.viewer().other(), losses) }
        </div>
    }
}
