//! A view as JSON, which a page that knows only room version 1 can read too.
//!
//! Such a page skips `more`, and so plays on for as long as nothing new is used. After that it
//! finds a request to reload in place of the name, which is the only text of ours that it shows.

use serde::{Deserialize, Serialize};

use super::Bytes32;
use super::dice::Revealed;
use super::view::{Act, FormerGuest, Script, View};

/// Version 1 drops a view with any other number.
const READABLE_FROM: u32 = 1;
const RELOAD: &str = "↻ Reload page";

#[derive(Serialize, Deserialize)]
pub struct Wire {
    version: u32,
    name: String,
    guest: Option<Bytes32>,
    acts: Vec<Act>,
    asks: Vec<usize>,
    revealed: Revealed,
    #[serde(skip_serializing_if = "Option::is_none")]
    more: Option<More>,
}

/// What version 2 added.
#[derive(Default, Serialize, Deserialize)]
struct More {
    name: String,
    /// From the first act that version 1 lacks.
    acts: Vec<Act>,
    offers: Vec<usize>,
    seating: usize,
    former: Vec<FormerGuest>,
}

impl From<View> for Wire {
    fn from(View { name, script, seating, guest, former_guests }: View) -> Self {
        let Script { mut acts, asks, offers, revealed } = script;
        let is_old = |act: &&Act| matches!(act, Act::Play(_) | Act::Undo | Act::No);
        let later = acts.split_off(acts.iter().take_while(is_old).count());
        let (name, more) = if later.is_empty() && offers.is_empty() && seating == 0 {
            (name, None)
        } else {
            (
                RELOAD.into(),
                Some(More { name, acts: later, offers, seating, former: former_guests }),
            )
        };
        Self { version: READABLE_FROM, name, guest, acts, asks, revealed, more }
    }
}

impl Wire {
    pub fn into_view(self) -> Option<View> {
        let Self { version, name, guest, acts, asks, revealed, more } = self;
        let more = more.unwrap_or(More { name, ..More::default() });
        let view = View {
            name: more.name,
            script: Script {
                acts: [acts, more.acts].concat(),
                asks,
                offers: more.offers,
                revealed,
            },
            seating: more.seating,
            guest,
            former_guests: more.former,
        };
        (version == READABLE_FROM && view.is_within_limits()).then_some(view)
    }
}
