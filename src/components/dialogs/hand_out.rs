use yew::prelude::*;

use crate::browser::address;
use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::icons::SHARE;
use crate::components::qr_code::qr_code;
use crate::model::{Action, Model};
use crate::words::say;

/// The address of what is on screen, large enough to be scanned from a projector.
pub fn hand_out(model: &Model) -> Html {
    let route = model.route_to_hand_out();
    let code = match address::public_url(&route.to_string()) {
        Some(url) => qr_code(&url, say!("qr.label")).ok_or_else(|| say!("qr.tooLong")),
        None => Err(say!("qr.noSite")),
    };
    html! {
        <div class="hand-out">
            { code.unwrap_or_else(|cause| paragraph("", cause)) }
            { button("", SHARE, say!("button.share"), Action::share(route).chosen()) }
        </div>
    }
}
