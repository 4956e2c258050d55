//! Playing a friend far away. docs/remote.md has the protocol.
//!
//! It is a pure state machine: messages and the time go in, and messages come out. The sockets
//! are in web/sockets.js.

mod client;
pub mod dice;
mod ending;
pub mod event;
pub mod invitation;
mod messages;
pub mod replay;
mod room;
pub mod view;

pub use client::{Client, Input, Output};
pub use ending::Ending;
pub use messages::{Command, Delivery, Phase, Role, RoomGame, RoomState, RoomUpdate, SavedRoom};

pub type Bytes32 = [u8; 32];

/// A room that has been idle for this long is no longer listened to.
pub const ROOM_DAYS: u64 = 30;
