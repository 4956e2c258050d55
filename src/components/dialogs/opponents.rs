use yew::prelude::*;

use crate::components::Dispatch;
use crate::components::button::{Button, choice};
use crate::components::controls::{Slider, folded, group, slider};
use crate::components::faces::face;
use crate::components::icons::{self, LINK, PEOPLE, icon};
use crate::components::skill::rating;
use crate::components::stars::star_row;
use crate::game::Mark;
use crate::machine::{Level, Strength};
use crate::model::{Action, Dialog, LADDER, Model, Mood, Pick, play};
use crate::notation::{Opponent, Players};
use crate::words::goal::star_count;
use crate::words::players::{opponent_description, opponent_name};
use crate::words::{number, say};

pub fn opponents(model: &Model, dispatch: &Dispatch) -> Html {
    let (game, rules) = (model.game(), model.game().rules());
    let machine = |&level: &Level| machine(level, model);
    let rival = Some(model.rival()).filter(|it| it.plays(rules));
    let is_quirky = |level: &Level| !LADDER.contains(level) && !matches!(level, Level::Rival(_));
    let quirky =
        Level::ALL.iter().filter(|it| is_quirky(it) && it.plays(rules)).map(machine).collect();
    html! {
        <>
            { rating(model) }
            { group("list ladder", say!("players.machine"), LADDER.iter().chain(&rival).map(machine).collect()) }
            if let Some(strength) = game.machine().and_then(Level::strength).and(model.rival().strength()) {
                { strength_slider(strength, dispatch) }
            }
            { group("list", say!("players.people"), people(model)) }
            if !game.is_between_friends() {
                { sides(game.players()) }
            }
            if game.machine().is_some_and(|it| is_quirky(&it)) {
                { group("list", say!("players.others"), quirky) }
            } else {
                { folded(say!("players.others"), html! { <div class="list">{ quirky }</div> }) }
            }
        </>
    }
}

fn machine(level: Level, model: &Model) -> Html {
    let (game, opponent) = (model.game(), Opponent::Machine(level));
    let stars = model.stars_against(level);
    let players = Players::new(opponent, game.players().side);
    html! {
        <Button
            class="choice"
            picture={html! { <>{ face(level, Mood::Calm) }{ for stars.map(|it| star_row(it, false)) }</> }}
            description={stars.map(star_count)}
            label={opponent_name(opponent, game.rules())}
            detail={opponent_description(opponent, game.rules())}
            is_chosen={game.machine().map(Level::without_strength) == Some(level.without_strength())}
            action={Action::Play(play::Action::SetPlayers(players)).chosen()}
        />
    }
}

fn strength_slider(strength: Strength, dispatch: &Dispatch) -> Html {
    slider(Slider {
        label: say!("rival.strength"),
        range: [Strength::MIN, Strength::MAX].map(|it| it.get().into()),
        value: strength.get().into(),
        shown: number(strength.get().into()),
        on_slide: dispatch.0.reform(|it| Action::SetStrength(Strength::nearest(it as i32))),
    })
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
