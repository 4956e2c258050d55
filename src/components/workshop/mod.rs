//! The pages of the workshop.

mod charts;
pub mod watch;
