//! The page's sentences, made from plain values so that they are tested natively.

pub mod hints;
pub mod numbers;
pub mod players;
pub mod problems;
pub mod review;
pub mod scores;
pub mod status;
