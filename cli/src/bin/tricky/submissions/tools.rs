//! Finds each language's programs, and the folders that they need to read.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use parking_lot::Mutex;
use referee::bug::{Bug, Cause};

const PYTHONS: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
/// Of an installation only these are opened, as it may be in a home folder with much else.
const PARTS: [&str; 8] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "Frameworks", "pyvenv.cfg"];

#[derive(Clone)]
pub struct Tool {
    pub program: PathBuf,
    pub reads: Vec<PathBuf>,
}

impl Tool {
    /// A submission's own program, which needs no installation.
    pub fn own(program: PathBuf) -> Self {
        Self { program, reads: Vec::new() }
    }

    /// Each is looked for once.
    pub fn named(name: &str) -> Result<Self> {
        static FOUND: Mutex<BTreeMap<String, Tool>> = Mutex::new(BTreeMap::new());
        let mut found = FOUND.lock();
        if !found.contains_key(name) {
            let missing = || io::Error::other(format!("the command “{name}” is not installed"));
            let tool = Self::find(name).ok_or_else(|| Bug::from(Cause::Ours(missing())))?;
            found.insert(name.into(), tool);
        }
        Ok(found[name].clone())
    }

    /// What is on the path may be only a go-between, such as pyenv's or rustup's. It is asked for
    /// the real program, as it could not find that from inside a sandbox.
    fn find(name: &str) -> Option<Self> {
        const WHERE: &str =
            "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
        let (program, mut roots) = match name {
            "python3" => {
                let mut paths = PYTHONS
                    .iter()
                    .find_map(|it| paths_from(it, &["-I", "-X", "utf8", "-c", WHERE]))?;
                (paths.remove(0), paths)
            }
            "node" => (paths_from(name, &["-p", "process.execPath"])?.remove(0), Vec::new()),
            "rustc" => {
                let root = paths_from(name, &["--print", "sysroot"])?.remove(0);
                (which::which(root.join("bin/rustc")).ok()?, Vec::new())
            }
            _ => (which::which(name).ok()?, Vec::new()),
        };
        let real = program.canonicalize().ok()?;
        roots.extend(real.parent().and_then(Path::parent).map(PathBuf::from));
        let reads = roots.iter().flat_map(|root| PARTS.map(|part| root.join(part)));
        Some(Self { reads: reads.chain([real]).collect(), program })
    }
}

/// The lines that a program prints, if it runs and there are any.
fn paths_from(program: &str, options: &[&str]) -> Option<Vec<PathBuf>> {
    let output = Command::new(which::which(program).ok()?).args(options).output().ok()?;
    let paths = Vec::from_iter(String::from_utf8_lossy(&output.stdout).lines().map(PathBuf::from));
    (output.status.success() && !paths.is_empty()).then_some(paths)
}
