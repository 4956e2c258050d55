//! The library's behaviour, tested through its public interface.

#![cfg(not(target_family = "wasm"))]

mod bots;
mod datasets;
mod dice;
mod exact_odds;
mod gomocup;
#[cfg(unix)]
#[path = "../../benches/strength/gomocup.rs"]
mod gomocup_engine;
mod levels;
mod notation;
#[cfg(unix)]
#[path = "../../benches/strength/program.rs"]
mod program;
mod rules;
mod search;
mod solver;
mod support;
mod text;
mod ultimate;
mod variants;
