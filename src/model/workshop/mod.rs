//! Machines to look inside.

pub mod watch;
