//! A view as JSON. Room version 2 is version 1 with more kinds of act, and with `more`.

use serde::{Deserialize, Serialize};

use super::Bytes32;
use super::dice::Revealed;
use super::view::{Act, FormerGuest, Script, View};

/// Both room versions carry this number.
const VERSION: u32 = 1;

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

#[derive(Default, Serialize, Deserialize)]
struct More {
    /// It overrides the outer name, which in stored events may not be the player's.
    name: String,
    /// Stored events may have their later acts here.
    acts: Vec<Act>,
    offers: Vec<usize>,
    seating: usize,
    former: Vec<FormerGuest>,
}

impl From<View> for Wire {
    fn from(View { name, script, seating, guest, former_guests: former }: View) -> Self {
        let Script { acts, asks, offers, revealed } = script;
        let has_more = !offers.is_empty() || seating > 0;
        let more = has_more.then(|| More {
            name: name.clone(),
            acts: Vec::new(),
            offers,
            seating,
            former,
        });
        Self { version: VERSION, name, guest, acts, asks, revealed, more }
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
        (version == VERSION && view.is_within_limits()).then_some(view)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;

    /// Ann's a1 and resignation after an offer of a draw, in the seat of a former guest.
    fn written(name: &str, acts: Value, later_acts: Value) -> Value {
        let revealed = json!({ "count": 0, "share": "07".repeat(32) });
        let former = json!({ "acts": ["b2"], "asks": [], "offers": [], "revealed": revealed });
        json!({
            "version": 1, "name": name, "guest": null, "acts": acts, "asks": [], "revealed": revealed,
            "more": {
                "name": "Ann", "acts": later_acts, "offers": [1], "seating": 1,
                "former": [{ "script": former, "rolls": 0 }],
            },
        })
    }

    #[test]
    fn a_stored_view_is_written_again_with_the_players_name_and_its_acts_in_one_list() {
        let stored = written("↻ Reload page", json!(["a1"]), json!([{ "resign": 0 }]));
        let view = from_value::<Wire>(stored).unwrap().into_view().unwrap();
        assert_eq!(
            json!(Wire::from(view)),
            written("Ann", json!(["a1", { "resign": 0 }]), json!([]))
        );
    }
}
