//! Carries out the model's effects, and tells it what the browser has to say.

pub mod address;
mod double_click;
mod effect_runner;
mod engines;
pub mod files;
pub mod host;
mod remote;
mod share;
mod sound;
mod storage;

pub use effect_runner::EffectRunner;

use rand::SeedableRng;
use rand::rngs::SysRng;

use crate::model::Dice;

/// Dice seeded from the browser's secure random source.
fn dice() -> Dice {
    Dice::try_from_rng(&mut SysRng).unwrap_or_else(|_| panic!("the browser has no random source"))
}
