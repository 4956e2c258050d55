//! What a relay says (NIP-01), and what it means for us.

use serde_json::Value;

use crate::remote::Bytes32;
use crate::remote::event::Event;

/// Anything longer is dropped unread.
const MOST_BYTES: usize = 65_536;

pub enum Message {
    Event(Event),
    /// `EOSE`: this subscription has had all that was stored.
    CaughtUp(String),
    /// `OK`, about the event with this id.
    Verdict(Bytes32, Result<(), Refusal>),
    /// The subscription of this name is gone.
    Closed(String, Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// The relay limits everything from this address, whatever the room.
    TooFast,
    /// The same request may succeed later.
    Failed,
    /// The relay wants work, a login or money.
    Barred,
    DatedTooLate,
    DatedTooEarly,
    Invalid,
}

impl Message {
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > MOST_BYTES {
            return None;
        }
        let mut parts: Value = serde_json::from_str(text).ok()?;
        let text = |index: usize| parts[index].as_str().unwrap_or_default().to_lowercase();
        Some(match parts[0].as_str()? {
            "EVENT" => Self::Event(serde_json::from_value(parts.get_mut(2)?.take()).ok()?),
            "EOSE" => Self::CaughtUp(text(1)),
            "CLOSED" => Self::Closed(text(1), Refusal::read(&text(2))),
            "OK" => {
                let is_held =
                    parts[2] == true || matches!(prefix(&text(3)), "duplicate" | "replaced");
                let verdict = if is_held { Ok(()) } else { Err(Refusal::read(&text(3))) };
                Self::Verdict(hex::FromHex::from_hex(text(1)).ok()?, verdict)
            }
            _ => return None,
        })
    }
}

impl Refusal {
    /// Only the prefix is standard. The other words are those of strfry and nostr-rs-relay.
    fn read(reason: &str) -> Self {
        let mentions = |words: &[&str]| words.iter().any(|word| reason.contains(word));
        // strfry puts "ERROR:" before the prefix when it closes a subscription.
        let inner = reason.strip_prefix("error:").map(prefix);
        match inner.unwrap_or(prefix(reason)) {
            "rate-limited" => Self::TooFast,
            "pow" | "blocked" | "restricted" | "auth-required" => Self::Barred,
            "invalid" if mentions(&["expired", "early", "too old", "past"]) => Self::DatedTooEarly,
            "invalid" if mentions(&["created", "creation", "future", "time"]) => Self::DatedTooLate,
            "invalid" => Self::Invalid,
            _ => Self::Failed,
        }
    }
}

fn prefix(reason: &str) -> &str {
    reason.split(':').next().unwrap_or_default().trim()
}
