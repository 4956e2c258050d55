//! Landlock guards the files, and seccomp the rest. Both bind a thread and whatever it starts, so
//! each program is started by a thread of its own.

use std::error::Error;
use std::process::Command;
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use rustix::process::{Pid, Resource, Rlimit, prlimit};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::Sandbox;

const SYSTEM: [&str; 10] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib64",
    "/etc",
    "/proc",
    "/sys",
    "/nix/store",
    "/dev/urandom",
];
/// An older kernel enforces as much of it as it knows.
const VERSION: ABI = ABI::V6;

/// In bytes, for each process and for each file that it writes.
const MOST_MEMORY: u64 = 2_000_000_000;
const LARGEST_FILE: u64 = 100_000_000;

const FCHMODAT2: i64 = 452;
const BARRED: &[i64] = &[
    // Both ways to make a socket.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // It would outlive its bot.
    libc::SYS_setsid,
    // An older Landlock guards neither of these.
    libc::SYS_kill,
    libc::SYS_truncate,
    // No Landlock guards a file's mode, owner, dates or attributes.
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
];

pub fn is_available() -> bool {
    let sandbox = Sandbox { home: std::env::temp_dir(), tools: Vec::new() };
    confine(&sandbox, Command::new("true"), |_| Ok(())).is_ok()
}

pub fn confine<T: Send>(
    sandbox: &Sandbox,
    command: Command,
    start: impl FnOnce(Command) -> io::Result<T> + Send,
) -> io::Result<T> {
    let confined = || {
        restrict_files(sandbox).and_then(|()| restrict_calls()).map_err(io::Error::other)?;
        start(command)
    };
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, confined)?.join().expect("no panic")
    })
}

/// Keeps a runaway program from taking the memory or the disk that the next one needs.
pub fn ration(process: u32) {
    let limits =
        [(Resource::Data, MOST_MEMORY), (Resource::Fsize, LARGEST_FILE), (Resource::Core, 0)];
    for (resource, most) in limits {
        let limit = Rlimit { current: Some(most), maximum: Some(most) };
        // This fails only if the program has ended, or has a lower limit already.
        let _ = prlimit(Pid::from_raw(process.cast_signed()), resource, limit);
    }
}

fn restrict_files(sandbox: &Sandbox) -> Result<(), Box<dyn Error + Send + Sync>> {
    let (read, all) = (AccessFs::from_read(VERSION), AccessFs::from_all(VERSION));
    let status = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(&sandbox.tools, read))?
        .add_rules(path_beneath_rules(["/dev/null".as_ref(), &*sandbox.home], all))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        Err("this kernel has no Landlock".into())
    } else {
        Ok(())
    }
}

fn restrict_calls() -> Result<(), Box<dyn Error + Send + Sync>> {
    let calls = BARRED.iter().map(|&call| (call, Vec::new())).collect();
    let (refuse, machine) =
        (SeccompAction::Errno(libc::EACCES as u32), std::env::consts::ARCH.try_into()?);
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, refuse, machine)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
