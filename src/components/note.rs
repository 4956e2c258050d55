//! The strip under the board: an offer, or what the hints have to say.

use yew::prelude::*;

use super::button::button;
use super::controls::paragraph;
use super::icons::{AGAIN, BOLT, CHECK, SHARE, STAR, UNDO};
use super::text;
use crate::game::Position;
use crate::machine::question::Answer;
use crate::model::{Action, Channel, Model, Offer, play, remote};
use crate::notation::{Opponent, Players};
use crate::words::{hints, say, status};

pub fn note(model: &Model) -> Html {
    let content = match (model.offer(), model.hints()) {
        (Some(offered), _) => offer(offered, model),
        (None, Some(hints)) => outlook(model.game().position(), hints),
        (None, None) if model.game().is_remote() => {
            paragraph("quiet", status::remote(model.room()))
        }
        (None, None) => Html::default(),
    };
    html! { <div class="note" aria-live="polite">{ content }</div> }
}

fn offer(offer: Offer, model: &Model) -> Html {
    let (icon, action) = match offer {
        Offer::GoBack(id) => (UNDO, Action::Play(play::Action::Resume(id))),
        Offer::SendMove => (SHARE, Action::SendLink(Channel::ShareSheet)),
        Offer::FinishDraw => (CHECK, Action::Play(play::Action::FinishDraw)),
        Offer::TryLightning => (BOLT, Action::Play(play::Action::SetRules(model.switched_rules()))),
        Offer::AllowUndo => (CHECK, Action::Remote(remote::Action::Answer(true))),
        Offer::Rematch => (AGAIN, Action::Play(play::Action::PlayAgain)),
        Offer::SendInvitation => (SHARE, Action::SendLink(Channel::ShareSheet)),
        Offer::SwapLinks => (SHARE, Action::SwapLinks),
        Offer::MoveUp(level) => {
            let players = Players::new(Opponent::Machine(level), model.game().players.side);
            (STAR, Action::Play(play::Action::SetPlayers(players)))
        }
    };
    let (reason, label) = status::offer(offer, model.game().rules());
    html! {
        <div class="offer">
            { text(reason) }
            { button("pill", icon, label, action) }
            if offer == Offer::SendMove && model.game().outcome().is_none() {
                { button("pill", "", say!("offer.bothSides"), Action::Play(play::Action::PlayBothSides)) }
            }
            if offer == Offer::AllowUndo {
                { button("pill", "", say!("remote.refuse"), Action::Remote(remote::Action::Answer(false))) }
            }
        </div>
    }
}

pub fn outlook(position: &Position, hints: &Answer) -> Html {
    let odds = hints.top().and_then(|top| top.odds());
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
