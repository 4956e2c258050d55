//! The ways in which a program can be a player.

mod codingame;
mod gomocup;
mod lines;

use std::time::Duration;

pub use codingame::CodinGame;
pub use gomocup::Gomocup;
pub use lines::{MOST_RUNNING, Program, read_square};

use parking_lot::RwLock;

use crate::bug::Bug;
use crate::process::{Launch, Process};

/// A program's first answer may take this much longer than the rest. A JVM needs a few seconds.
const TIME_TO_START: Duration = Duration::from_secs(5);

static MACHINE: RwLock<()> = RwLock::new(());

/// Does work that may share the machine with other such work.
pub fn beside_others<T>(work: impl FnOnce() -> T) -> T {
    let _share = MACHINE.read();
    work()
}

/// Does work while no other program is being asked or built.
fn alone<T>(work: impl FnOnce() -> T) -> T {
    let _all = MACHINE.write();
    work()
}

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
