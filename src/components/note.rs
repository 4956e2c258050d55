//! The strip under the board: a new game's rules, what the hints have to say, and an offer.

use yew::prelude::*;

use super::button::{Button, button, switch};
use super::controls::paragraph;
use super::faces::face;
use super::icons::{
    self, AGAIN, BOLT, BULB, CHECK, CLOSE, FORWARD, PERCENT, QUESTION, SAVE, SHARE, UNDO,
};
use super::mode_selector::picture;
use super::{terms, text};
use crate::game::{Mark, Position, Record, Rules};
use crate::machine::Level;
use crate::machine::question::Answer;
use crate::model::{Action, Channel, Dialog, Model, Mood, Offer, Preference, Term, play, remote};
use crate::notation::route::Route;
use crate::notation::{GameId, Link, Opponent, Players};
use crate::remote::{Intent, Request};
use crate::words::goal::next_goal;
use crate::words::{self, games, hints, say, status};

pub fn note(model: &Model) -> Html {
    let (game, position) = (model.game(), model.game().position());
    html! {
        <div class="note" aria-live="polite">
            if model.needs_explaining() && game.shown_outcome().is_none() {
                { intro(game.rules()) }
            }
            <div class="remarks">
                if let Some(hints) = model.hints() {
                    { outlook(position, hints, model.shows_numbers()) }
                }
                if let Some(offered) = model.offer() {
                    { offer(offered, model) }
                } else if game.is_remote() {
                    { paragraph("quiet", words::remote::note(model)) }
                } else if model.has_left_stars_behind() && !model.shows_hints() && !model.needs_explaining() {
                    { paragraph("goal", say!("star.safe")) }
                } else if let Some(goal) = next_goal(model) {
                    if game.shown_outcome().is_some() || game.is_in_match() {
                        { paragraph("goal", goal) }
                    } else if !model.shows_hints() && !model.needs_explaining() {
                        { paragraph("goal roomy", goal) }
                    }
                }
            </div>
            if model.has_numbers() && game.shown_outcome().is_none() {
                { numbers_switch(model.shows_numbers()) }
            } else if let Some(hints) = model.hints().filter(|it| !it.is_lost()) && let Some(top) = hints.top() {
                { terms::opener("round meaning", Term::of_advice(position, top.square, Some(hints))) }
            }
        </div>
    }
}

fn numbers_switch(is_on: bool) -> Html {
    switch(
        "numbers",
        PERCENT,
        say!("hint.numbers"),
        is_on,
        Action::Prefer(Preference::Numbers(!is_on)),
    )
}

/// The styles show the card where it has room, and the button elsewhere.
fn intro(rules: Rules) -> Html {
    html! {
        <>
            <div class="intro">
                { picture(rules) }
                { paragraph("", games::how_to_play(rules)) }
                { button("round", CLOSE, say!("button.close"), Action::Prefer(Preference::Explained(rules.variant()))) }
            </div>
            { button("pill explain", QUESTION, say!("menu.rules"), Action::Show(Dialog::HowToPlay)) }
        </>
    }
}

fn offer(offer: Offer, model: &Model) -> Html {
    let (icon, action) = match offer {
        Offer::GoBack(id) => (UNDO, Action::Play(play::Action::Resume(id))),
        Offer::SendMove => (SHARE, Action::SendLink(Channel::ShareSheet)),
        Offer::FinishDraw => (CHECK, Action::Play(play::Action::FinishDraw)),
        Offer::AgreeDraw => (CHECK, Action::Play(play::Action::AgreeDraw)),
        Offer::TryLightning => (BOLT, Action::Play(play::Action::SetRules(model.switched_rules()))),
        Offer::Answer(_, Request::Rematch) => (AGAIN, Action::Play(play::Action::PlayAgain)),
        Offer::Answer(..) => (CHECK, Action::Remote(remote::Action::Say(Intent::Accept))),
        Offer::TakeSeat => (CHECK, Action::Remote(remote::Action::Say(Intent::Join))),
        Offer::Connect(room) | Offer::NewerGame(room) => {
            (FORWARD, Action::Remote(remote::Action::Open(room)))
        }
        Offer::SendInvitation(room) => (SHARE, Action::Show(Dialog::Invitation(room))),
        Offer::SwapLinks => (SHARE, Action::SwapLinks),
        Offer::BringGames => (SAVE, Action::Show(Dialog::Backup)),
        Offer::HintsOff => (BULB, Action::Prefer(Preference::Hints(false))),
        Offer::TryMachine(level) => {
            let players = Players::new(Opponent::Machine(level), model.game().players().side);
            ("", Action::Play(play::Action::SetPlayers(players)))
        }
        Offer::TryRival(rules) => {
            let players = Players::new(Opponent::Machine(Level::Rival(None)), Mark::X);
            ("", Action::go(Route::Play(Link::new(Record::new(rules), players))))
        }
    };
    let (reason, label) = status::offer(offer, model);
    let picture = match offer {
        Offer::TryMachine(level) => face(level, Mood::Calm),
        Offer::TryRival(_) => face(Level::Rival(None), Mood::Calm),
        _ => icons::icon(icon, "icon"),
    };
    html! {
        <div class="offer">
            { text(reason) }
            <Button class="pill" {picture} {label} {action} />
            if offer == Offer::SendMove {
                { button("pill", "", say!("offer.bothSides"), Action::Play(play::Action::PlayBothSides)) }
            }
            if let Offer::Answer(room, request) = offer {
                { refusal(room, request) }
            }
        </div>
    }
}

/// With no rematch, a room has nothing left to do.
fn refusal(room: GameId, request: Request) -> Html {
    let (label, action) = match request {
        Request::Rematch => (say!("leave.button"), remote::Action::Leave(room)),
        Request::Undo | Request::Draw => {
            (say!("remote.refuse"), remote::Action::Say(Intent::Decline))
        }
    };
    button("pill", "", label, Action::Remote(action))
}

fn outlook(position: &Position, hints: &Answer, has_numbers: bool) -> Html {
    let odds = if has_numbers { hints.top().and_then(|top| top.odds()) } else { None };
    html! {
        <div class="outlook">
            if let Some(odds) = odds {
                { odds_bar(hints::odds(odds, position.to_move())) }
            }
            { paragraph("suggestion", hints::reason(position, hints)) }
        </div>
    }
}

fn odds_bar(parts: [(f64, String); 3]) -> Html {
    let [x, draw, _] = [0, 1, 2].map(|part| (parts[part].0 * 1000.0) as u32);
    html! {
        <div class="odds" dir="ltr">
            <svg viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden="true">
                <path class="o" d="M0 0h1000v1H0" />
                <path class="draw" d={format!("M0 0h{}v1H0", x + draw)} />
                <path class="x" d={format!("M0 0h{x}v1H0")} />
            </svg>
            { for parts.into_iter().map(|(_, words)| text(words + " ")) }
        </div>
    }
}
