//! Playing a friend far away. docs/remote.md has the protocol.
//!
//! It is a pure state machine: text and the time go in, and text comes out. The sockets
//! are in web/sockets.js.

mod client;
pub mod dice;
pub mod event;
pub mod invitation;
pub mod replay;
mod room;
pub mod view;

pub use client::{Client, Input, Output};

pub type Bytes32 = [u8; 32];
