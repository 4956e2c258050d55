//! In saves and in messages, a value that has a text form travels as that text.

use super::{GameId, Link, LinkError, Opponent, Players};
use crate::game::{Mark, Record, Rules, Square, Variant};

/// Implements serde's traits with `Display` and `FromStr`, or with a writer and a reader.
macro_rules! as_text {
    ($type:ty) => {
        as_text!($type, ToString::to_string, str::parse);
    };
    ($type:ty, $write:expr, $read:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(&$write(self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $read(&<String as serde::Deserialize>::deserialize(from)?)
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
#[cfg(feature = "model")]
pub(crate) use as_text;

as_text!(GameId);
as_text!(Mark);
as_text!(Opponent);
as_text!(Square);
as_text!(Variant);
as_text!(Link, ToString::to_string, Link::parse_unlimited);
as_text!(Rules, write_rules, read_rules);

/// The keys of a link that set the rules.
fn write_rules(rules: &Rules) -> String {
    let link = Link::new(Record::new(*rules), Players::default()).to_string();
    let is_rule =
        |pair: &&str| !["v=", "vs=", "side=", "hints="].iter().any(|it| pair.starts_with(it));
    Vec::from_iter(link.split('&').filter(is_rule)).join("&")
}

fn read_rules(text: &str) -> Result<Rules, LinkError> {
    Ok(text.parse::<Link>()?.record.rules())
}
