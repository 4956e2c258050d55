//! The library's behaviour, tested through its public interface.

mod datasets;
mod dice;
mod exact_odds;
mod levels;
mod notation;
mod rules;
mod solver;
mod support;
