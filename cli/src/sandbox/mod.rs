//! Confines other people's code, by the system's own means.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "none.rs")]
mod system;

use std::io;
use std::path::PathBuf;
use std::process::Command;

pub use system::{is_available, ration};

/// A confined program keeps only these of the teacher's settings, as others may hold secrets.
const SETTINGS: [&str; 3] = ["PATH", "LANG", "LC_ALL"];

/// All that a program may touch, besides the system's own files. It has no network.
#[derive(Clone, Debug)]
pub struct Sandbox {
    /// The one folder that it may change.
    pub home: PathBuf,
    /// Where its language is installed.
    pub tools: Vec<PathBuf>,
}

impl Sandbox {
    /// Has `start` start the command, confined.
    pub fn confine<T: Send>(
        &self,
        command: Command,
        start: impl FnOnce(Command) -> io::Result<T> + Send,
    ) -> io::Result<T> {
        system::confine(self, command, |mut command| {
            command
                .env_clear()
                .envs(SETTINGS.iter().filter_map(|it| Some((it, std::env::var_os(it)?))));
            command.env("HOME", &self.home).env("TMPDIR", &self.home);
            start(command)
        })
    }
}
