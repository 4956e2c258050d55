//! The list of games.

use yew::prelude::*;

use super::{game_row, room_row};
use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::icons::{FORWARD, PENCIL};
use crate::components::{Dispatch, text};
use crate::model::{Action, Company, Dialog, Group, Model, Row};
use crate::words::{players, say};

pub fn games(model: &Model, company: Option<Company>, page: usize, dispatch: &Dispatch) -> Html {
    let list = model.game_list(company, page);
    // Headings and rows are numbered together, so that Back returns to the one that was pressed.
    let mut rows = 0..;
    let groups =
        Html::from_iter(list.groups.iter().map(|it| group(it, &mut rows, model, dispatch)));
    html! {
        <>
            if list.groups.is_empty() {
                { paragraph("", say!("past.none")) }
            }
            { groups }
            if list.has_next {
                { button("", FORWARD, say!("games.older"), Action::Show(Dialog::Games(company, page + 1))) }
            }
        </>
    }
}

fn group(
    group: &Group,
    rows: &mut impl Iterator<Item = usize>,
    model: &Model,
    dispatch: &Dispatch,
) -> Html {
    let (company, people) = (group.company, model.people());
    let mut next = || rows.next().unwrap_or_default();
    let heading = next();
    let listed = Html::from_iter(group.rows.iter().map(|row| match row {
        Row::Room(room) => room_row::row(next(), room, model, dispatch),
        Row::Game(game) => game_row::row(next(), game, model),
    }));
    let sides = match company {
        Company::Pair(pair) => players::pair(pair, people),
        _ => [say!("players.you"), players::company(company, people)],
    };
    let end = next();
    html! {
        <section class="company">
            <div class="heading" data-row={heading.to_string()}>
                <div>
                    <h3 dir="auto">{ text(players::company(company, people)) }</h3>
                    if company != Company::Others {
                        <small class="parts">{ for players::score(sides, group.score).map(text) }</small>
                    }
                </div>
                if !company.people().is_empty() {
                    { button("round", PENCIL, say!("players.rename"), Action::Show(Dialog::Rename(company)).in_row(heading)) }
                }
            </div>
            <ul class="past">{ listed }</ul>
            if group.has_more {
                <div data-row={end.to_string()}>
                    { button("pill", FORWARD, say!("games.all"), Action::Show(Dialog::Games(Some(company), 0)).in_row(end)) }
                </div>
            }
        </section>
    }
}
