//! What the page and the worker for remote play say to each other. It travels as JSON.

use serde::{Deserialize, Serialize};

use super::event::Event;
use super::{Bytes32, Moment, Request, RoomGame, RoomState};
use crate::game::Square;
use crate::notation::{GameId, Link};

/// From the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// The link has the rules, and the host's side.
    Create {
        link: Box<Link>,
        name: String,
    },
    Join {
        invitation: String,
        name: String,
    },
    /// Merges these into what the worker has, and listens to them. A move comes this way too, as a
    /// pending intent in a room that the page has saved.
    Load(Vec<SavedRoom>),
    Forget(GameId),
    /// Whether the page is in view. It is said again when the device comes online.
    InView(bool),
}

/// To the page, after each command about a room and whenever it changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomUpdate {
    pub id: GameId,
    pub saved: SavedRoom,
    pub state: RoomState,
    /// The games before the last rematch.
    pub earlier: Vec<RoomGame>,
    /// The date of the newest event, in seconds by its author's clock.
    pub said_at: Option<u64>,
    pub delivery: Delivery,
    /// How many times the page has loaded the room, so that it can tell an outdated update.
    pub loads: usize,
}

/// All that is needed to enter a room again. Events stay as signed, so they can be sent again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    pub invitation: String,
    #[serde(with = "hex")]
    pub secret: Bytes32,
    pub name: String,
    pub events: Vec<Event>,
    /// What the person has done that is in no event yet.
    #[serde(default, rename = "wishes")]
    pub pending: Vec<PendingIntent>,
    /// Whether a relay has had all that this device has to say.
    #[serde(default)]
    pub is_delivered: bool,
    /// The epoch, and the total length of the logs. Of two copies, the greater is the newer.
    #[serde(default)]
    pub progress: (usize, usize),
}

/// What the person has done, and at which moment. It is dropped if the game has moved on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingIntent {
    pub at: Moment,
    pub intent: Intent,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Intent {
    /// Takes the guest's seat, if it is free.
    Join,
    Play(Square),
    Ask(Request),
    /// These two answer a request for an undo or a draw.
    Accept,
    Decline,
    Resign,
    /// Ends the room. It is also how a rematch is declined.
    Leave,
    GiveSeatAgain,
}

/// How this device's last message is getting on, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Delivery {
    /// A player's device has said something that goes against the game as it is known here.
    Disputed,
    NoRelay,
    Refused,
    /// The relay has said to wait.
    Slowed,
    Sending,
    Sent,
}
