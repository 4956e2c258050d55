//! Ctrl+C ends every bot, and leaves no folder behind.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use referee::{process, scratch};

pub const CODE: u8 = 130;

static WINDS_DOWN: AtomicBool = AtomicBool::new(false);

pub fn listen() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        process::interrupt();
        if !WINDS_DOWN.swap(false, Ordering::SeqCst) {
            scratch::remove_all();
            std::process::exit(CODE.into());
        }
    })?)
}

/// From now on, the first Ctrl+C lets the command finish with its folders, and write what it has.
pub fn wind_down_first() {
    WINDS_DOWN.store(true, Ordering::SeqCst);
}

/// Ctrl+C ends a bot as a crash would, which must never be taken for its result.
pub fn ensure_none() -> Result<()> {
    ensure!(!process::is_interrupted(), "it was stopped");
    Ok(())
}
