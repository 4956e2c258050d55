//! Tic-tac-toe on boards up to 11 by 11, classic or *tricky*: after each turn,
//! chance may clear a square.
//!
//! This library is the game without the page. It needs no browser and reads no
//! clock or random source of its own.

pub mod game;
pub mod machine;
pub mod notation;

// The rest is the page's own, and no promise to other programs.
#[doc(hidden)]
pub mod extras;
#[cfg(feature = "remote")]
#[doc(hidden)]
pub mod remote;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod words;

#[cfg(feature = "web")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod components;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod worker;
