//! The protocol for remote play, with real clients and relays that exist only here.

#![cfg(not(target_family = "wasm"))]

mod dishonest;
mod network;
mod simulation;
