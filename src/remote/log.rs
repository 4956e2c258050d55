//! All that one player has said in a room. It only ever grows.

use serde::{Deserialize, Serialize};

use super::Bytes32;
use super::dice::{MOST_ROLLS, Revealed};
use crate::game::Square;

/// For each seat, over all of a room's games. It keeps a message of moves under 64 KB.
pub const MOST_ENTRIES: usize = MOST_ROLLS / 2;
/// Past that limit, a player can still resign and leave.
const LAST_ENTRIES: usize = 2;
pub const MOST_FORMER_GUESTS: usize = 8;
/// In characters.
pub const MAX_NAME: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    pub name: String,
    pub entries: Entries,
    /// How many times the guest's seat had been given again when this was said.
    pub epoch: usize,
    /// In the host's log, the public key of the guest that it has let in.
    pub guest: Option<Bytes32>,
    /// In the host's log, one for each earlier epoch.
    pub former_guests: Vec<FormerGuest>,
}

/// One player's acts, requests and shares of the dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entries {
    pub acts: Vec<Act>,
    /// The steps at which they asked to undo a move or, once the rules had ended a game, for a
    /// rematch.
    pub asks: Vec<usize>,
    /// The steps at which they offered a draw.
    pub offers: Vec<usize>,
    /// The steps at which they moved without waiting for an answer, which withdraws the request.
    /// Such a move is void if the friend had granted it already, and else becomes an act.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub instead: Vec<(usize, Square)>,
    pub revealed: Revealed,
}

/// A move or an answer must come in the player's turn, and the others need not. A room's games
/// are its rounds, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    /// These three answer a request.
    Undo,
    Draw,
    No,
    Resign(usize),
    /// Asks for a rematch after this round, which the players ended.
    Again(usize),
    Leave,
    #[serde(untagged)]
    Play(Square),
}

/// What a guest had said when the seat was given again. The next guest goes on from there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FormerGuest {
    #[serde(rename = "script")]
    pub entries: Entries,
    /// How many rolls had been called for by then.
    pub rolls: usize,
}

impl Log {
    pub fn new(name: &str, epoch: usize, commitment: Revealed) -> Self {
        let entries = Entries {
            acts: vec![],
            asks: vec![],
            offers: vec![],
            instead: vec![],
            revealed: commitment,
        };
        Self { name: short_name(name), entries, epoch, guest: None, former_guests: Vec::new() }
    }

    pub fn is_within_limits(&self) -> bool {
        let former = || self.former_guests.iter();
        self.name == short_name(&self.name)
            && self.entries.count() <= MOST_ENTRIES + LAST_ENTRIES
            && self.entries.revealed.count <= MOST_ROLLS
            && self.epoch.max(former().len()) <= MOST_FORMER_GUESTS
            && former().map(|it| it.entries.count()).sum::<usize>() <= MOST_ENTRIES
            && former().all(|it| it.rolls.max(it.entries.revealed.count) <= MOST_ROLLS)
    }

    /// Whether this log is `earlier`, or extends it.
    pub fn follows(&self, earlier: &Self) -> bool {
        if self.epoch == earlier.epoch {
            self.entries.follows(&earlier.entries)
                && self.former_guests == earlier.former_guests
                && earlier.guest.is_none_or(|guest| self.guest == Some(guest))
        } else {
            // A guest starts afresh in each epoch, and the host does not.
            let is_from_a_guest = self.former_guests.is_empty();
            self.epoch > earlier.epoch
                && self.former_guests.starts_with(&earlier.former_guests)
                && (is_from_a_guest || self.entries.follows(&earlier.entries))
        }
    }

    /// Orders one author's logs: within an epoch it grows with each addition. It starts at 1.
    pub fn length(&self) -> usize {
        1 + self.entries.count() + self.entries.revealed.count + usize::from(self.guest.is_some())
    }
}

impl Entries {
    pub fn count(&self) -> usize {
        self.acts.len() + self.asks.len() + self.offers.len() + self.instead.len()
    }

    pub fn follows(&self, earlier: &Self) -> bool {
        self.acts.starts_with(&earlier.acts)
            && self.asks.starts_with(&earlier.asks)
            && self.offers.starts_with(&earlier.offers)
            && self.instead.starts_with(&earlier.instead)
            && self.revealed.follows(earlier.revealed)
    }
}

fn short_name(name: &str) -> String {
    name.chars().filter(|c| !c.is_control()).take(MAX_NAME).collect()
}
