use yew::prelude::*;

use crate::components::button::{Button, choice};
use crate::components::controls::{folded, group};
use crate::components::faces::face;
use crate::components::icons::{self, LINK, PEOPLE, icon};
use crate::components::stars::star_row;
use crate::game::Mark;
use crate::machine::Level;
use crate::model::{Action, Dialog, LADDER, Model, Mood, Pick, play};
use crate::notation::{Opponent, Players};
use crate::words::goal::star_count;
use crate::words::players::{opponent_description, opponent_name};
use crate::words::say;

pub fn opponents(model: &Model) -> Html {
    let game = model.game();
    let machine = |&level: &Level| machine(level, model);
    let is_quirky = |level: &&Level| !LADDER.contains(level) && level.plays(game.rules());
    let quirky = Html::from_iter(Level::ALL.iter().filter(is_quirky).map(machine));
    html! {
        <>
            { group("list ladder", say!("players.machine"), LADDER.iter().map(machine).collect()) }
            { group("list", say!("players.people"), people(model)) }
            if !game.is_between_friends() {
                { sides(game.players()) }
            }
            if game.machine().is_some_and(|level| !LADDER.contains(&level)) {
                { group("list", say!("players.others"), quirky) }
            } else {
                { folded(say!("players.others"), html! { <div class="list">{ quirky }</div> }) }
            }
        </>
    }
}

fn machine(level: Level, model: &Model) -> Html {
    let (game, opponent, stars) =
        (model.game(), Opponent::Machine(level), model.stars_against(level));
    let players = Players::new(opponent, game.players().side);
    html! {
        <Button
            class="choice"
            picture={html! { <>{ face(level, Mood::Calm) }{ star_row(stars, false) }</> }}
            description={star_count(stars)}
            label={opponent_name(opponent, game.rules())}
            detail={opponent_description(opponent, game.rules())}
            is_chosen={game.machine() == Some(level)}
            action={Action::Play(play::Action::SetPlayers(players)).chosen()}
        />
    }
}

fn people(model: &Model) -> Html {
    let game = model.game();
    let picks = model.pair().map(Pick::of);
    let way = |picture, label, about, is_chosen, dialog| {
        choice(icon(picture, "emblem"), label, Some(about), is_chosen, Action::Show(dialog))
    };
    html! {
        <>
            { way(PEOPLE, say!("players.here"), say!("about.friend"), game.people_here().is_some(), Dialog::SameDevice(picks)) }
            { way(LINK, say!("players.far"), say!("about.remote"), game.series.far_away().is_some(), Dialog::FarAway) }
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
