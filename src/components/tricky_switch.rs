use yew::prelude::*;

use super::button::Button;
use super::icons::{BOLT, icon};
use super::text;
use crate::game::Rules;
use crate::model::Action;
use crate::words::{games, say};

/// While it is on, its track shows the chance of a strike.
pub fn tricky_switch(rules: Rules, action: Action) -> Html {
    let chance = rules.tricky().map(games::chance);
    let track = text(chance.clone().unwrap_or_default());
    html! {
        <Button
            class="pill tricky"
            picture={html! { <>{ icon(BOLT, "icon") }<span class="track">{ track }</span></> }}
            label={say!("lightning.switch")}
            is_on={chance.is_some()}
            description={chance}
            {action}
        />
    }
}
