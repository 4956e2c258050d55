use yew::prelude::*;

use super::name_field::NameField;
use crate::components::button::choice;
use crate::components::controls::{group, paragraph};
use crate::components::icons::{self, LINK, PEOPLE, icon};
use crate::game::Mark;
use crate::machine::Level;
use crate::model::Model;
use crate::model::{Action, LADDER, Preference, Sheet, play};
use crate::notation::{Opponent, Players};
use crate::words::players::{opponent_description, opponent_name};
use crate::words::say;

/// A robot's head, and each rung's face on it: from a grin to a stare.
const HEAD: &str = "M7 6h10a4 4 0 0 1 4 4v7a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4v-7a4 4 0 0 1 4-4m5 0V3";
const FACES: [&str; LADDER.len()] = [
    "M7 12q1.5-2 3 0m4 0q1.5-2 3 0m-8 3.5a3 2.5 0 0 0 6 0z",
    "M8.5 11v1m7-1v1M9 16q3 2 6 0",
    "M8.5 11v1m7-1v1M9.5 17h5",
    "m7 10 3 1.5m7-1.5-3 1.5M9 13v.1m6-.1v.1m-5 4q3 .5 5-1",
    "M6 11h12m-11 0v2h3v-2m4 0v2h3v-2m-7 6h4",
];

pub fn opponents(model: &Model) -> Html {
    let (players, rules) = (model.game().players, model.game().rules());
    let offer = |opponent, picture| {
        let (name, about) = (opponent_name(opponent, rules), opponent_description(opponent, rules));
        let action =
            Action::Play(play::Action::SetPlayers(Players::new(opponent, players.side))).chosen();
        choice(picture, name, Some(about), opponent == players.opponent, action)
    };
    let about = Some(opponent_description(Opponent::Remote, rules));
    let invite = choice(
        icon(LINK, "face"),
        say!("invite.invite"),
        about,
        model.game().is_remote(),
        Action::Show(Some(Sheet::Invite)),
    );
    let people = html! {
        <>
            { offer(Opponent::Friend, icon(PEOPLE, "face")) }
            if model.remote.has_relays() == Some(true) {
                { invite }
            }
        </>
    };
    let ladder = (0..LADDER.len()).map(|rung| offer(Opponent::Machine(LADDER[rung]), robot(rung)));
    let others = Level::ALL.iter().filter(|level| !LADDER.contains(level) && level.plays(rules));
    let others = others.map(|&level| offer(Opponent::Machine(level), Html::default()));
    html! {
        <>
            { group("list ladder", say!("players.machine"), ladder.collect()) }
            { group("list", say!("players.people"), people) }
            { if model.game().is_between_friends() { names(model) } else { sides(players) } }
            { group("list", say!("players.others"), others.collect()) }
        </>
    }
}

fn robot(rung: usize) -> Html {
    html! {
        <svg class="face" viewBox="0 0 24 24" aria-hidden="true"><path d={HEAD} /><path d={FACES[rung]} /></svg>
    }
}

fn sides(players: Players) -> Html {
    let sides = [(Mark::X, say!("players.first")), (Mark::O, say!("players.second"))].map(
        |(side, label)| {
            let action =
                Action::Play(play::Action::SetPlayers(Players::new(players.opponent, side)));
            choice(icons::mark(side, "icon"), label, None, side == players.side, action)
        },
    );
    group("segments", say!("players.side"), Html::from_iter(sides))
}

fn names(model: &Model) -> Html {
    let field = |side| {
        let preference = Callback::from(move |name| Preference::Name(side, name));
        let (label, name) =
            (say!("players.name", mark = side), model.preferences().names[side].clone());
        html! { <NameField {label} {preference} {name} /> }
    };
    html! {
        <>
            <div class="row">{ for Mark::BOTH.map(field) }</div>
            if model.names() != model.preferences().names {
                { paragraph("quiet", say!("players.namesStay")) }
            }
        </>
    }
}
