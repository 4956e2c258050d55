//! Playing a friend far away. docs/remote.md has the protocol.
//!
//! It is a pure state machine: messages and the time go in, and messages come out. The sockets
//! are in web/sockets.js.

// What the players say, and the games that follow from it.
pub mod dice;
pub mod invitation;
pub mod log;
mod replay;
mod room_seat;

// What one device makes of a room.
mod draft;
mod replica;
mod seats;
mod state;

// How it all travels.
mod client;
pub mod event;
mod messages;
mod relay;
mod wire;

pub use client::{Client, Input, Output, Time};
pub use messages::{Command, Delivery, Intent, PendingIntent, RoomUpdate, SavedRoom};
pub use relay::Signal;
pub use state::{Moment, Phase, Reply, Request, Role, RoomGame, RoomState};

pub type Bytes32 = [u8; 32];

/// Relays may forget an event after this long, so a room that has been idle for as long rests.
pub const ROOM_DAYS: u64 = 30;
