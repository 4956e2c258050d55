//! All that one player has said in a room.

use serde::{Deserialize, Serialize};

use super::Bytes32;
use super::dice::{MOST_ROLLS, Revealed};

pub const VERSION: u32 = 1;
/// For each player, over all of a room's games. With it a message stays under 64 KB.
pub const MOST_ACTS: usize = MOST_ROLLS / 2;
/// In characters.
pub const MAX_NAME: usize = 16;
pub const UNDO: &str = "undo";
pub const REFUSE: &str = "no";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub version: u32,
    pub name: String,
    /// In the host's view, the public key of the guest that it has let in.
    pub guest: Option<Bytes32>,
    /// Each is a square, or an answer to a request: `UNDO` or `REFUSE`.
    pub acts: Vec<String>,
    /// The steps at which it asked to undo a move or, after a game, for a rematch.
    pub asks: Vec<usize>,
    pub revealed: Revealed,
}

impl View {
    pub fn new(name: &str, revealed: Revealed) -> Self {
        let name = name.chars().filter(|c| !c.is_control()).take(MAX_NAME).collect();
        Self { version: VERSION, name, guest: None, acts: Vec::new(), asks: Vec::new(), revealed }
    }

    pub fn is_within_limits(&self) -> bool {
        self.version == VERSION
            && self.name == Self::new(&self.name, self.revealed).name
            && self.acts.len() + self.asks.len() <= MOST_ACTS
            && self.revealed.count <= MOST_ROLLS
    }

    /// Whether it takes back nothing that `earlier` said.
    pub fn follows(&self, earlier: &Self) -> bool {
        self.acts.starts_with(&earlier.acts)
            && self.asks.starts_with(&earlier.asks)
            && earlier.guest.is_none_or(|guest| self.guest == Some(guest))
            && self.revealed.follows(earlier.revealed)
    }
}
