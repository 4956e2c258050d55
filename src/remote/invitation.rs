//! The keys and names that follow from an invitation.

use hkdf::Hkdf;
use sha2::{Digest, Sha256};

use super::Bytes32;
use crate::game::{Mark, Position};
use crate::notation::{GameId, Invitation};

const SECRET_BYTES: usize = 16;

impl Invitation {
    pub fn new(start: Position, guest_side: Mark, random: Bytes32, host: &Bytes32) -> Self {
        let mut code = random;
        code[SECRET_BYTES..].copy_from_slice(&Sha256::digest(host)[SECRET_BYTES..]);
        Self { start, guest_side, code }
    }

    pub fn is_from(&self, author: &Bytes32) -> bool {
        Sha256::digest(author)[SECRET_BYTES..] == self.code[SECRET_BYTES..]
    }

    /// The name of the room on a relay.
    pub fn tag(&self) -> String {
        hex::encode(self.derive("tag"))
    }

    pub fn key(&self) -> Bytes32 {
        self.derive("key")
    }

    /// The identity of the room's game number `round`, from 0. The first is the room's own too.
    pub fn game_id(&self, round: usize) -> GameId {
        GameId::named(&hex::encode(&self.derive(&format!("game {round}"))[..8]))
    }

    /// The rules go into every key, so a link whose rules were changed leads to another room.
    fn derive(&self, purpose: &str) -> Bytes32 {
        derive(self.to_string().as_bytes(), purpose)
    }
}

/// A key for one purpose, which tells nothing of the secret or of its other keys.
pub fn derive(secret: &[u8], purpose: &str) -> Bytes32 {
    let mut key = [0; 32];
    let hkdf = Hkdf::<Sha256>::new(Some(b"tricky-tic-tac-toe 1"), secret);
    hkdf.expand(purpose.as_bytes(), &mut key).expect("32 bytes is a length that it can give");
    key
}
