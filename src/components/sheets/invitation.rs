//! Inviting a friend far away, and joining one.

use qrcodegen::{QrCode, QrCodeEcc};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::address::AddressField;
use super::name_field::NameField;
use crate::browser::{address, host};
use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::icons::{CHECK, LINK, SHARE};
use crate::components::mode_selector::picture;
use crate::game::{Mark, Rules};
use crate::model::Model;
use crate::model::{Action, Channel, Preference};
use crate::notation::{Link, Opponent};
use crate::words::{games, say};

#[derive(Properties, PartialEq)]
pub struct WithRelaysProps {
    pub children: Html,
    #[prop_or_default]
    pub otherwise: Html,
}

/// Shows its children only if the site names a relay.
#[component]
pub fn WithRelays(WithRelaysProps { children, otherwise }: &WithRelaysProps) -> Html {
    let has_relays = use_state_eq(|| None);
    use_effect_with(has_relays.setter(), |has_relays| {
        let has_relays = has_relays.clone();
        spawn_local(async move { has_relays.set(Some(host::has_relays().await.is_truthy())) });
    });
    has_relays.map(|has| if has { children } else { otherwise }.clone()).unwrap_or_default()
}

pub fn invite(model: &Model) -> Html {
    offer(
        model,
        model.game.rules(),
        model.game.players.side,
        button("primary", LINK, say!("invite.create"), Action::Invite),
    )
}

pub fn join(model: &Model, invitation: &str) -> Html {
    let Ok(link) = invitation.parse::<Link>() else { return Html::default() };
    let agree = button("primary", CHECK, say!("invite.join"), Action::Join(invitation.into()));
    offer(model, link.record.rules(), link.players.side, agree)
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
            <WithRelays otherwise={paragraph("", say!("invite.unavailable"))}>
                <NameField label={say!("invite.name")} preference={Callback::from(Preference::OwnName)} {name} />
                { paragraph("quiet", say!("invite.consent")) }
                { agree }
            </WithRelays>
        </>
    }
}

pub fn invitation(link: &str) -> Html {
    let url = address::url(link);
    html! {
        <>
            if let Ok(code) = QrCode::encode_text(&url, QrCodeEcc::Low) {
                { qr_code(code) }
            }
            <AddressField name="invitation" label={say!("invite.send")} {url} />
            { button("primary", SHARE, say!("button.share"), Action::SendLink(Channel::ShareSheet)) }
        </>
    }
}

fn qr_code(code: QrCode) -> Html {
    const MARGIN: i32 = 4;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1"));
    let view_box = format!("-{MARGIN} -{MARGIN} {0} {0}", code.size() + 2 * MARGIN);
    html! {
        <svg class="qr" viewBox={view_box} role="img" aria-label={say!("invite.qr")}><path d={String::from_iter(dark)} /></svg>
    }
}
