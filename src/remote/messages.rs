//! What the page and the worker for remote play say to each other. It travels as JSON.
//! The page also sends `wake`, which web/sockets.js takes for itself.

use serde::{Deserialize, Serialize};

use super::Bytes32;
use super::event::Event;
use crate::game::{ByMark, Square};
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
    Load(SavedRoom),
    Play(GameId, Square),
    /// Asks to undo a move or, once the game is over, for a rematch.
    Ask(GameId),
    /// Agrees to an undo, or refuses it.
    Answer(GameId, bool),
}

/// To the page, whenever a room changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomUpdate {
    pub state: RoomState,
    pub saved: SavedRoom,
}

/// All that is needed to enter a room again. Events stay as signed, so they can be sent again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    pub invitation: String,
    #[serde(with = "hex")]
    pub secret: Bytes32,
    pub name: String,
    pub events: Vec<Event>,
}

/// Where things stand in one room. Its games have been checked by the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    pub id: GameId,
    pub invitation: String,
    pub game: RoomGame,
    /// The game before the last rematch.
    pub previous: Option<RoomGame>,
    /// This device's wins, draws and losses.
    pub tally: [u32; 3],
    pub role: Role,
    pub has_both_players: bool,
    pub phase: Phase,
    pub delivery: Delivery,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomGame {
    pub id: GameId,
    pub link: Link,
    pub names: ByMark<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Host,
    Guest,
    /// Both seats were taken.
    Watcher,
}

/// What the room is waiting for, as this device sees it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    OurMove,
    TheirMove,
    /// The last move needs the other device's share of the dice.
    Rolling,
    /// We have asked for an undo or a rematch.
    AwaitingAnswer,
    /// They have asked for an undo. If it is our move, moving refuses it.
    UndoAsked,
    RematchAsked,
    Over,
    /// The room has had all the moves that it can hold.
    Full,
}

/// Whether this device's last event has reached a relay.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Delivery {
    Sending,
    Sent,
    NoRelay,
}

impl RoomState {
    pub fn games(&self) -> impl Iterator<Item = &RoomGame> {
        self.previous.iter().chain([&self.game])
    }

    pub fn takes_our_move(&self) -> bool {
        matches!(self.phase, Phase::OurMove | Phase::UndoAsked)
    }
}
