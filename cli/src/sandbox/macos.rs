//! The system's `sandbox-exec` starts each program, under a profile that denies what it does not name.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use super::Sandbox;

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";
const PROFILE: &str = r#"(version 1)
(deny default)
(import "system.sb")
(allow process-exec process-fork sysctl-read file-read-metadata)
(allow signal (target same-sandbox))
(allow file-read* (subpath "/usr") (subpath "/bin") (subpath "/System") (subpath "/Library")
  (subpath "/Applications") (subpath "/opt/homebrew") (subpath "/private/etc") (subpath "/private/var/select"))
(allow file-read* file-write* (subpath (param "HOME")))
(deny network*)"#;

pub fn is_available() -> bool {
    Path::new(SANDBOX_EXEC).exists()
}

pub fn confine<T>(
    sandbox: &Sandbox,
    inner: Command,
    start: impl FnOnce(Command) -> io::Result<T>,
) -> io::Result<T> {
    let (mut command, mut profile) = (Command::new(SANDBOX_EXEC), PROFILE.to_owned());
    // Paths go in as parameters, so that none can be read as part of the profile.
    let mut define = |name: &str, path: &Path| {
        let mut setting = OsString::from(format!("{name}="));
        setting.push(path.canonicalize().unwrap_or(path.into()));
        command.arg("-D").arg(setting);
    };
    define("HOME", &sandbox.home);
    for (number, tool) in sandbox.tools.iter().enumerate() {
        define(&format!("TOOL{number}"), tool);
        profile += &format!(r#"(allow file-read* (subpath (param "TOOL{number}")))"#);
    }
    command.arg("-p").arg(profile).arg(inner.get_program()).args(inner.get_args());
    start(command)
}

/// One process cannot set another's limits here.
pub fn ration(_: u32) {}
