//! Inviting a friend far away, and joining one.

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::name_field::NameField;
use crate::browser::address;
use crate::components::address_field::AddressField;
use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::icons::{CHECK, LINK, SHARE};
use crate::components::mode_selector::picture;
use crate::game::{Mark, Rules};
use crate::model::Model;
use crate::model::{Action, Channel, Preference, remote};
use crate::notation::{Link, Opponent, with_length};
use crate::words::{games, say};

pub fn invite(model: &Model) -> Html {
    offer(
        model,
        model.game().rules(),
        model.game().players.side,
        button(
            "primary",
            LINK,
            say!("invite.create"),
            Action::Remote(remote::Action::Invite).chosen(),
        ),
    )
}

pub fn join(model: &Model, invitation: &str) -> Html {
    let Ok(link) = invitation.parse::<Link>() else { return Html::default() };
    let agree = button(
        "primary",
        CHECK,
        say!("invite.join"),
        Action::Remote(remote::Action::Join(invitation.into())).chosen(),
    );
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
            if model.remote.has_relays() == Some(true) {
                <NameField label={say!("invite.name")} preference={Callback::from(Preference::OwnName)} {name} />
                { paragraph("quiet", say!("invite.consent")) }
                { agree }
            } else if model.remote.has_relays().is_some() {
                { paragraph("", say!("invite.unavailable")) }
            }
        </>
    }
}

pub fn invitation(link: &str) -> Html {
    let url = address::url(&with_length(link));
    html! {
        <>
            if let Ok(code) = QrCode::encode_text(&url, QrCodeEcc::Low) {
                { qr_code(code) }
            }
            <AddressField name="invitation" label={say!("invite.send")} {url} />
            { button("primary", SHARE, say!("button.share"), Action::SendLink(Channel::ShareSheet).chosen()) }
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
