//! In saves and in messages, a value that has a text form travels as that text.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{GameId, Link};
use crate::game::Square;

/// Implements serde's traits with `Display` and `FromStr`, or with a writer and a reader.
macro_rules! as_text {
    ($type:ty) => {
        as_text!($type, ToString::to_string, str::parse);
    };
    ($type:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$write(self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(&String::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

as_text!(GameId);
as_text!(Square);
as_text!(Link, ToString::to_string, Link::parse_unlimited);
