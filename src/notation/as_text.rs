//! In saves and in messages, a value that has a text form travels as that text.

use super::{GameId, Link, Opponent};
use crate::game::{Mark, Rules, Square, Variant};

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
as_text!(Rules);
