//! The ways in which a program can be a player.

mod codingame;
mod gomocup;
mod lines;

use std::time::Duration;

pub use codingame::CodinGame;
pub use gomocup::Gomocup;
pub use lines::{Program, read_square};

use crate::bug::Bug;
use crate::process::{Launch, Process};

/// A program's first answer may take this much longer than the rest. A JVM needs a few seconds.
const TIME_TO_START: Duration = Duration::from_secs(5);

/// The process in `slot`, which is started if need be, and the limit for its next answer.
fn running<'a>(
    slot: &'a mut Option<Process>,
    launch: &Launch,
    time: Duration,
) -> Result<(&'a mut Process, Duration), Bug> {
    Ok(match slot {
        Some(process) => (process, time),
        None => (slot.insert(Process::start(launch)?), time + TIME_TO_START),
    })
}
