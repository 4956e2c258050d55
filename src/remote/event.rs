//! A log as a Nostr event (NIP-01): encrypted for the room, and signed by its author.

use std::cmp::Reverse;

use aes_gcm::aead::{Aead, Payload};
use aes_gcm::{Aes256Gcm, KeyInit};
use base64::prelude::{BASE64_STANDARD, Engine};
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::Bytes32;
use super::log::Log;
use super::wire::Wire;
use crate::notation::Invitation;

/// An addressable kind, so a relay keeps the newest event of each author in each room.
pub const KIND: u32 = 30333;
/// Relays may forget an event after this many seconds (NIP-40).
const LIFETIME: u64 = super::ROOM_DAYS * 24 * 60 * 60;
const NONCE_BYTES: usize = 12;

pub type Rank = (u64, Reverse<Bytes32>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    #[serde(with = "hex")]
    pub id: Bytes32,
    #[serde(with = "hex")]
    pub pubkey: Bytes32,
    pub created_at: u64,
    kind: u32,
    tags: Vec<Vec<String>>,
    content: String,
    #[serde(with = "hex")]
    sig: Vec<u8>,
}

impl Event {
    pub fn seal(
        log: &Log,
        room: &Invitation,
        signer: &SigningKey,
        created_at: u64,
        random: Bytes32,
    ) -> Self {
        let (pubkey, nonce) = (public_key(signer), &random[..NONCE_BYTES]);
        let plain =
            Payload { msg: &json!(Wire::from(log.clone())).to_string().into_bytes(), aad: &pubkey };
        let sealed = Aes256Gcm::new(&room.key().into()).encrypt(nonce.into(), plain);
        let content = BASE64_STANDARD.encode([nonce, &sealed.expect("a log is short")].concat());
        let expiry = created_at.saturating_add(LIFETIME).to_string();
        let tags = vec![vec!["d".into(), room.tag()], vec!["expiration".into(), expiry]];
        let mut event =
            Self { id: [0; 32], pubkey, created_at, kind: KIND, tags, content, sig: Vec::new() };
        event.id = event.hash();
        event.sig =
            signer.sign_raw(&event.id, &random).expect("any hash can be signed").to_bytes().into();
        event
    }

    /// The event's log, unless the event is forged or is for another room.
    pub fn open(&self, room: &Invitation) -> Option<Log> {
        let signature =
            Signature::try_from(<&[u8; 64]>::try_from(&self.sig[..]).ok()?.as_slice()).ok()?;
        if self.id != self.hash() || self.kind != KIND || self.room_tag() != Some(&room.tag()) {
            return None;
        }
        VerifyingKey::from_bytes(&self.pubkey).ok()?.verify_raw(&self.id, &signature).ok()?;
        let sealed = BASE64_STANDARD.decode(&self.content).ok()?;
        let (nonce, msg) = sealed.split_at_checked(NONCE_BYTES)?;
        let plain = Aes256Gcm::new(&room.key().into())
            .decrypt(nonce.into(), Payload { msg, aad: &self.pubkey });
        serde_json::from_slice::<Wire>(&plain.ok()?).ok()?.into_log()
    }

    pub fn has_expired(&self, now: u64) -> bool {
        self.created_at.saturating_add(LIFETIME) <= now
    }

    /// Of two events from one author, a relay keeps the one of higher rank.
    pub fn rank(&self) -> Rank {
        (self.created_at, Reverse(self.id))
    }

    /// The tag of the room that it claims to be for.
    pub fn room_tag(&self) -> Option<&String> {
        self.tags.iter().find(|tag| tag.first().is_some_and(|name| name == "d"))?.get(1)
    }

    fn hash(&self) -> Bytes32 {
        let fields = json!([
            0,
            hex::encode(self.pubkey),
            self.created_at,
            self.kind,
            self.tags,
            self.content
        ]);
        Sha256::digest(fields.to_string()).into()
    }
}

pub fn public_key(signer: &SigningKey) -> Bytes32 {
    signer.verifying_key().to_bytes().into()
}
