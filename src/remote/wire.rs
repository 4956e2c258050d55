//! A log as JSON. Room version 2 is version 1 with more kinds of act, and with `more`.

use serde::{Deserialize, Serialize};

use super::Bytes32;
use super::dice::Revealed;
use super::log::{Act, Entries, FormerGuest, Log};
use crate::game::Square;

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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    instead: Vec<(usize, Square)>,
    #[serde(rename = "seating")]
    epoch: usize,
    former: Vec<FormerGuest>,
}

impl From<Log> for Wire {
    fn from(Log { name, entries, epoch, guest, former_guests: former }: Log) -> Self {
        let Entries { acts, asks, offers, instead, revealed } = entries;
        let has_more = !offers.is_empty() || !instead.is_empty() || epoch > 0;
        let more = has_more.then(|| More {
            name: name.clone(),
            acts: Vec::new(),
            offers,
            instead,
            epoch,
            former,
        });
        Self { version: VERSION, name, guest, acts, asks, revealed, more }
    }
}

impl Wire {
    pub fn into_log(self) -> Option<Log> {
        let Self { version, name, guest, acts, asks, revealed, more } = self;
        let more = more.unwrap_or(More { name, ..More::default() });
        let log = Log {
            name: more.name,
            entries: Entries {
                acts: [acts, more.acts].concat(),
                asks,
                offers: more.offers,
                instead: more.instead,
                revealed,
            },
            epoch: more.epoch,
            guest,
            former_guests: more.former,
        };
        (version == VERSION && log.is_within_limits()).then_some(log)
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
    fn a_stored_log_is_written_again_with_the_players_name_and_its_acts_in_one_list() {
        let stored = written("↻ Reload page", json!(["a1"]), json!([{ "resign": 0 }]));
        let log = from_value::<Wire>(stored).unwrap().into_log().unwrap();
        assert_eq!(
            json!(Wire::from(log)),
            written("Ann", json!(["a1", { "resign": 0 }]), json!([]))
        );
    }
}
