//! Everything that touches the browser, other than drawing.

pub mod address;
pub mod machine;
pub mod shortcuts;

use rand::SeedableRng;
use rand::rngs::{SysRng, Xoshiro256PlusPlus};

pub type Dice = Xoshiro256PlusPlus;

/// Dice seeded from the browser's secure random source.
pub fn dice() -> Dice {
    Dice::try_from_rng(&mut SysRng).ok().expect("the browser has a random source")
}
