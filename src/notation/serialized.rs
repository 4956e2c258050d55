//! With serde, a link is its text. It is read at any length, as play can outgrow a link's limits.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Link;

impl Serialize for Link {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Link {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::parse_unlimited(&String::deserialize(from)?).map_err(de::Error::custom)
    }
}
