//! Dice that neither player can foresee or roll again.
//!
//! Each player hashes a secret over and over, and publishes the last hash. Each roll
//! reveals the hash before it, which anyone can check and no one could have found.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Bytes32;

pub const MOST_ROLLS: usize = 4096;

/// A player's share of roll number `count`. Share 0 is their commitment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revealed {
    pub count: usize,
    #[serde(with = "hex")]
    pub share: Bytes32,
}

impl Revealed {
    pub fn from_secret(secret: Bytes32, count: usize) -> Self {
        Self { count, share: Self { count: MOST_ROLLS, share: secret }.shares()[count] }
    }

    /// Every share so far, from the commitment on.
    pub fn shares(self) -> Vec<Bytes32> {
        let earlier = std::iter::successors(Some(self.share), |it| Some(Sha256::digest(it).into()));
        let mut shares = Vec::from_iter(earlier.take(self.count + 1));
        shares.reverse();
        shares
    }

    pub fn follows(self, earlier: Self) -> bool {
        self.shares().get(earlier.count) == Some(&earlier.share)
    }
}

/// A number from 0 up to 1, from the host's share and the guest's.
pub fn draw([host, guest]: [&Bytes32; 2]) -> f64 {
    let hash = Sha256::new().chain_update(host).chain_update(guest).finalize();
    f64::from(u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])) / 2f64.powi(32)
}
