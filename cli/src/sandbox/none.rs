//! A system on which nothing can be confined.

use std::io;
use std::process::Command;

use super::Sandbox;

pub fn is_available() -> bool {
    false
}

pub fn confine<T>(
    _: &Sandbox,
    _: Command,
    _: impl FnOnce(Command) -> io::Result<T>,
) -> io::Result<T> {
    Err(io::Error::other("this system has no sandbox"))
}

pub fn ration(_: u32) {}
