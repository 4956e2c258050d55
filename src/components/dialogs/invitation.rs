//! Inviting a friend far away, and joining one.

use yew::prelude::*;

use super::name_field::NameField;
use super::rename::person_field;
use crate::browser::address;
use crate::components::address_field::AddressField;
use crate::components::button::button;
use crate::components::controls::{group, paragraph};
use crate::components::icons::{CHECK, LINK, SHARE};
use crate::components::mode_selector::picture;
use crate::components::qr_code::qr_code;
use crate::game::{Mark, Rules};
use crate::model::{Action, Company, Model, Preference, Problem, Room, play, remote};
use crate::notation::{Invitation, Opponent};
use crate::words::{self, games, players, say};

const FRIENDS_OFFERED: usize = 6;

/// With an invitation, or with links by hand, or again with someone known.
pub fn far_away(model: &Model) -> Html {
    let (rules, side) = (model.game().rules(), model.game().players().side);
    let create = agree(model, LINK, say!("invite.create"), remote::Action::Invite);
    let again = |company| {
        let action = model.rematch_with(company)?.chosen();
        Some(button("", "", players::company(company, model.people()), action))
    };
    let friends = model.companies().into_iter().filter(|it| matches!(it, Company::Friend(_)));
    let known = Vec::from_iter(friends.filter_map(again).take(FRIENDS_OFFERED));
    html! {
        <>
            if !known.is_empty() {
                { group("row", say!("players.again"), Html::from_iter(known)) }
            }
            { offer(model, rules, side, create) }
            { button("", SHARE, say!("remote.swap"), Action::Play(play::Action::ByLink(None)).chosen()) }
            { paragraph("quiet", say!("invite.byHand")) }
        </>
    }
}

pub fn join(model: &Model, invite: &Invitation) -> Html {
    let join = agree(model, CHECK, say!("invite.join"), remote::Action::Join((*invite).into()));
    offer(model, invite.start.rules(), invite.guest_side, join)
}

/// The dialog stays until the room is ready, so that no other game shows meanwhile.
fn agree(model: &Model, icon: &'static str, label: String, action: remote::Action) -> Html {
    let is_busy = model.remote.is_busy();
    html! {
        <>
            { button("primary", icon, label, (!is_busy).then_some(Action::Remote(action))) }
            if is_busy {
                { paragraph("quiet", say!("remote.connecting")) }
            }
            if model.problem == Some(Problem::PartNotLoaded) {
                { paragraph("warning", say!("boot.part")) }
            }
        </>
    }
}

/// The game on offer, and what agreeing to it means.
fn offer(model: &Model, rules: Rules, side: Mark, agree: Html) -> Html {
    let name = model.preferences().own_name.clone();
    html! {
        <>
            <div class="how-to small">
                { picture(rules) }
                { paragraph("strong", games::matchup(Opponent::Remote, rules)) }
                { paragraph("", say!("invite.side", mark = side)) }
            </div>
            if model.remote.has_relays() == Some(true) {
                <NameField label={say!("invite.name")} action={Callback::from(|name| Action::Prefer(Preference::OwnName(name)))} {name} />
                { paragraph("quiet", say!("invite.consent")) }
                { agree }
            } else if model.remote.has_relays().is_some() {
                { paragraph("", say!("invite.unavailable")) }
            }
        </>
    }
}

pub fn invitation(model: &Model, room: &Room) -> Html {
    let Some(route) = room.route() else { return Html::default() };
    let url = address::url(&route.to_shared());
    let warning = words::remote::invitation_warning(room, model.remote.delivery(room.id));
    let share = Action::share(route);
    html! {
        <>
            <div aria-live="polite">
                { warning.map_or_else(|| paragraph("quiet", say!("invite.ready")), |it| paragraph("warning", it)) }
            </div>
            if let Some(code) = qr_code(&url, say!("invite.qr")) {
                { code }
            }
            <AddressField name="invitation" label={say!("invite.send")} {url} />
            { button("primary", SHARE, say!("button.share"), share.chosen()) }
            if let Some(ends) = room.series().far_away() {
                { person_field(ends.friend, say!("invite.friend"), model) }
            }
        </>
    }
}
