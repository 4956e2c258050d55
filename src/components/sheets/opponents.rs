use yew::prelude::*;

use super::name_field::NameField;
use crate::components::button::{Button, choice};
use crate::components::controls::{folded, group, paragraph};
use crate::components::faces::face;
use crate::components::icons::{self, LINK, PEOPLE, icon};
use crate::components::stars::star_row;
use crate::game::Mark;
use crate::machine::Level;
use crate::model::{Action, LADDER, Model, Mood, Preference, Sheet, play};
use crate::notation::{Opponent, Players};
use crate::words::goal::star_count;
use crate::words::players::{opponent_description, opponent_name};
use crate::words::say;

pub fn opponents(model: &Model) -> Html {
    let game = model.game();
    let machine = |&level: &Level| opponent(Opponent::Machine(level), model);
    let is_quirky = |level: &&Level| !LADDER.contains(level) && level.plays(game.rules());
    let quirky =
        html! { <div class="list">{ for Level::ALL.iter().filter(is_quirky).map(machine) }</div> };
    html! {
        <>
            if game.is_between_friends() {
                { names(model) }
            }
            { group("list ladder", say!("players.machine"), LADDER.iter().map(machine).collect()) }
            { group("list", say!("players.people"), people(model)) }
            if !game.is_between_friends() {
                { sides(game.players) }
            }
            { folded(say!("players.others"), quirky) }
        </>
    }
}

fn opponent(opponent: Opponent, model: &Model) -> Html {
    let (players, rules) = (model.game().players, model.game().rules());
    let (picture, description) = match opponent {
        Opponent::Machine(level) => {
            let stars = model.stars_against(level);
            (
                html! { <>{ face(level, Mood::Calm) }{ star_row(stars, false) }</> },
                Some(star_count(stars)),
            )
        }
        _ => (icon(PEOPLE, "emblem"), None),
    };
    html! {
        <Button
            class="choice"
            {picture}
            {description}
            label={opponent_name(opponent, rules)}
            detail={opponent_description(opponent, rules)}
            is_chosen={opponent == players.opponent}
            action={Action::Play(play::Action::SetPlayers(Players::new(opponent, players.side))).chosen()}
        />
    }
}

fn people(model: &Model) -> Html {
    let game = model.game();
    let about_invite = Some(opponent_description(Opponent::Remote, game.rules()));
    html! {
        <>
            { opponent(Opponent::Friend, model) }
            if model.remote.has_relays() == Some(true) {
                { choice(icon(LINK, "emblem"), say!("invite.invite"), about_invite, game.is_remote(), Action::Show(Some(Sheet::Invite))) }
            }
        </>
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
