//! All of the page that needs no browser: the model and the words.

#![cfg(not(target_family = "wasm"))]

mod advice;
mod aloud;
mod analysis;
mod backups;
mod catalogue;
mod conformance;
mod daily;
mod hints;
mod ideas;
mod languages;
mod learning;
mod ledger;
mod links;
mod matches;
mod move_lists;
mod navigation;
mod oracle;
mod parts;
mod play;
mod practice;
mod puzzles;
mod remote;
mod review;
mod rival;
mod routes;
mod saves;
mod scores;
mod session;
mod simulation;
mod skill;
mod stars;
#[path = "../../tools/puzzles/src/symmetry.rs"]
mod symmetry;
mod tab;
mod walk;
mod watch;
mod workshop;
