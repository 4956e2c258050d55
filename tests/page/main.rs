//! All of the page that needs no browser: the session, the extras and the words.

#![cfg(not(target_family = "wasm"))]

mod catalogue;
mod conformance;
mod keeping;
mod links;
mod play;
mod review;
mod simulation;
mod tab;
