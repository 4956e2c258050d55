use std::fmt;
use std::str::FromStr;

use hex::FromHex;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::fields::Fields;
use super::{Link, LinkError, Opponent, Players};
use crate::game::{Mark, Position};

/// What the link to a room says. The room's keys are derived from its text, which must never change.
#[derive(Clone, Copy, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Invitation {
    /// The position that the first game starts from.
    pub start: Position,
    /// The side that the guest plays in the first game.
    pub guest_side: Mark,
    /// The room's secret, and then the end of a hash of the host's public key.
    pub code: [u8; 32],
}

impl Invitation {
    /// `None` if the link is for another place.
    pub(super) fn read(fields: &Fields, link: &Link) -> Result<Option<Self>, LinkError> {
        let Some(digits) = fields.get("invite") else { return Ok(None) };
        let code = FromHex::from_hex(digits).or(Err(LinkError::CutShort))?;
        Ok(Some(Self { start: *link.record.start(), guest_side: link.players.side, code }))
    }
}

impl FromStr for Invitation {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        Self::read(&Fields::of(text), &text.parse()?)?.ok_or(LinkError::CutShort)
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let players = Players::new(Opponent::Remote, self.guest_side);
        let link = Link { players, ..Link::starting_at(self.start) };
        write!(f, "{link}&invite={}", hex::encode(self.code))
    }
}
