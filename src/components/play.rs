//! Lays out the game's screen, handing each part the plain values that it shows.

use std::rc::Rc;

use yew::prelude::*;

use super::Dispatch;
use super::alert::alert;
use super::board::{Board, DataAttributes, outcome_name};
use super::button::{Badge, Button, switch};
use super::confetti::confetti;
use super::icons::{BOLT, DOWN, MENU, MUTED, PUZZLE, SOUND, STAR, TROPHY, icon};
use super::last_moves::last_moves;
use super::mode_selector::picture;
use super::move_field::{Purpose, move_field};
use super::note::note;
use super::seats::seats;
use super::skill::dots;
use super::status_bar::StatusBar;
use super::toolbar::toolbar;
use super::tricky_switch::tricky_switch;
use crate::game::Mark;
use crate::model::progress::Exercise;
use crate::model::scene::Scene;
use crate::model::{Action, Dialog, Game, Model, Preference, Problem, play};
use crate::notation::Seat;
use crate::notation::route::LearnRoute;
use crate::words::players::PlayerNames;
use crate::words::{games, say, status};

pub fn play(model: &Model, field: &NodeRef, dispatch: &Dispatch) -> Html {
    let (game, names) = (model.game(), PlayerNames::on_board(model));
    let (position, news) = (game.position(), status::news(model, &names));
    let is_refused = model.problem.as_ref().is_some_and(Problem::is_of_typing);
    let coordinates = model.shows_hints()
        || is_refused
        || news.iter().any(|it| it.names_a_square && !it.is_only_spoken);
    html! {
        <>
            { masthead(model) }
            { alert(model) }
            { mode_row(model) }
            { seats(model, &names, dispatch) }
            <StatusBar
                {news}
                headline={status::headline(model, &names)}
                tone={game.shown_outcome().map_or(position.to_move().name(), outcome_name)}
                is_over={game.shown_outcome().is_some()}
            >
                { dots(model) }
            </StatusBar>
            <div class="stage">
                <Board
                    scene={Rc::new(scene(model).aimed_at(model.aim))}
                    label={say!("board.label", game = games::name(game.rules()))}
                    on_square={dispatch.0.reform(|square| Action::Play(play::Action::Tap(square)))}
                    attributes={attributes(game, &names)}
                    turns={game.cursor()}
                    takes_arrows=true
                    {coordinates}
                />
                if game.is_won_here() {
                    { confetti() }
                }
                if model.shows_new_star() {
                    { icon(STAR, "prize") }
                } else if model.match_winner().is_some() {
                    { icon(TROPHY, "prize") }
                }
            </div>
            { last_moves(game) }
            { note(model) }
            { toolbar(model) }
            { move_field(Purpose::Play, game.rules(), field, model) }
        </>
    }
}

fn masthead(model: &Model) -> Html {
    let is_muted = model.preferences().muted;
    let has_daily_to_do = !model.progress().is_done(Exercise::Daily(model.clock.today));
    let speaker = if is_muted { MUTED } else { SOUND };
    html! {
        <header class="masthead">
            <h1 translate="no" dir="ltr">{ icon(BOLT, "logo") }<b>{ "Tricky" }</b>{ " Tic-Tac-Toe" }</h1>
            <Button
                class="round"
                picture={icon(PUZZLE, "icon")}
                label={say!("button.learn")}
                badge={has_daily_to_do.then(|| Badge { sign: String::new(), meaning: say!("learn.waiting") })}
                action={Action::go(LearnRoute::Home)}
            />
            { switch("round", speaker, say!("button.sound"), !is_muted, Action::Prefer(Preference::Muted(!is_muted))) }
            <Button
                class="round"
                picture={icon(MENU, "icon")}
                label={say!("button.menu")}
                badge={Badge::awaited(model.awaited_games())}
                action={Action::Show(Dialog::Menu)}
            />
        </header>
    }
}

fn mode_row(model: &Model) -> Html {
    let rules = model.game().rules();
    let flip = Action::Play(play::Action::SetRules(model.switched_rules()));
    html! {
        <div class="mode">
            <Button
                class="pill game"
                picture={html! { <>{ picture(rules) }{ icon(DOWN, "icon more") }</> }}
                label={games::name(rules)}
                action={Action::Show(Dialog::Rules)}
            />
            { tricky_switch(rules, flip) }
        </div>
    }
}

fn scene(model: &Model) -> Scene {
    let (game, position) = (model.game(), model.game().position());
    let scene = Scene::of(position).after(&game.recent());
    match model.hints() {
        Some(hints) if model.shows_numbers() => scene.hinted(position, hints),
        Some(hints) => scene.hinted(position, hints).starring(hints.top().map(|top| top.square)),
        None if game.seat_to_move() == Some(Seat::Here)
            && (!game.is_remote() || model.is_room_ready()) =>
        {
            scene
        }
        None => scene.frozen(),
    }
}

fn attributes(game: &Game, names: &PlayerNames) -> DataAttributes {
    let seat = if names.is_watched { "none" } else { game.own_side().map_or("both", Mark::name) };
    let outcome = game.shown_outcome().map_or("playing", outcome_name);
    DataAttributes { outcome, ..DataAttributes::of(&game.position_link(), seat) }
}
