use yew::prelude::*;

use super::name_field::NameField;
use crate::components::button::{Button, choice};
use crate::components::controls::{folded, group, paragraph, pips};
use crate::components::faces::face;
use crate::components::icons::{self, LINK, PEOPLE, TROPHY, icon};
use crate::components::stars::star_row;
use crate::game::Mark;
use crate::machine::Level;
use crate::model::{Action, Dialog, LADDER, Match, Model, Mood, Preference, play};
use crate::notation::{Opponent, Players};
use crate::words::goal::{first_to, star_count};
use crate::words::players::{opponent_description, opponent_name};
use crate::words::say;

pub fn opponents(model: &Model) -> Html {
    let game = model.game();
    let machine = |&level: &Level| opponent(Opponent::Machine(level), model);
    let is_quirky = |level: &&Level| !LADDER.contains(level) && level.plays(game.rules());
    let quirky = Html::from_iter(Level::ALL.iter().filter(is_quirky).map(machine));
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
            if game.machine().is_some_and(|level| !LADDER.contains(&level)) {
                { group("list", say!("players.others"), quirky) }
            } else {
                { folded(say!("players.others"), html! { <div class="list">{ quirky }</div> }) }
            }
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
            is_chosen={opponent == players.opponent && model.game().in_match.is_none()}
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
            { choice(icon(TROPHY, "emblem"), say!("match.title"), Some(say!("match.about")), game.in_match.is_some(), Action::Show(Dialog::Match)) }
            if model.remote.has_relays() == Some(true) {
                { choice(icon(LINK, "emblem"), say!("invite.invite"), about_invite, game.is_remote(), Action::Show(Dialog::Invite)) }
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

/// Two names, and the length of the match, which starts it.
pub fn new_match(model: &Model) -> Html {
    let length = |wins: u8| {
        let action = Action::Play(play::Action::StartMatch(wins)).chosen();
        html! { <Button class="primary" picture={pips((0..wins).map(|_| (true, false)))} label={first_to(wins)} {action} /> }
    };
    html! {
        <>
            { name_fields(model) }
            <div class="row lengths">{ for Match::LENGTHS.map(length) }</div>
            { paragraph("quiet", say!("match.rules")) }
        </>
    }
}

fn names(model: &Model) -> Html {
    html! {
        <>
            { name_fields(model) }
            if model.names() != model.preferences().names {
                { paragraph("quiet", say!("players.namesStay")) }
            }
        </>
    }
}

fn name_fields(model: &Model) -> Html {
    let field = |side| {
        let preference = Callback::from(move |name| Preference::Name(side, name));
        let (label, name) =
            (say!("players.name", mark = side), model.preferences().names[side].clone());
        html! { <NameField {label} {preference} {name} /> }
    };
    html! { <div class="row">{ for Mark::BOTH.map(field) }</div> }
}
