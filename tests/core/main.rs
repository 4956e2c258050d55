//! The library's behaviour, tested through its public interface.

#![cfg(not(target_family = "wasm"))]

mod bots;
mod cards;
mod datasets;
mod dice;
mod exact_odds;
mod judge;
mod levels;
mod matchboxes;
mod minimax;
mod notation;
mod plain;
mod rules;
mod search;
mod serialized;
mod solver;
mod support;
mod text;
mod ultimate;
mod variants;
