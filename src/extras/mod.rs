//! All that is a tap away from the first screen.

pub mod learn;
pub mod samples;
