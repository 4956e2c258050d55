//! Bots that are given as files and folders, and the commands that run them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use referee::plain;
use tempfile::TempDir;

use crate::starters::Language;

/// Of several source files in a student's folder, the bot is the first with such a name.
const MAIN_NAMES: [&str; 4] = ["mybot", "my_bot", "bot", "main"];

/// Keeps the programs that have been compiled, until it is dropped.
#[derive(Default)]
pub struct Workshop(Vec<TempDir>);

/// Whether `player` is a file or a folder, and not a command.
pub fn is_named_by(player: &str) -> bool {
    let path = Path::new(player);
    let is_source_name = Language::of(path).is_some() && !player.contains(' ');
    path.exists() || is_source_name
}

/// Each submission's name and path: a source file, a program, or a student's own folder.
pub fn in_folder(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut paths = contents(folder)?;
    paths.retain(|path| path.is_dir() || is_runnable(path));
    ensure!(!paths.is_empty(), "{} has no bots in it", folder.display());
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    Ok(paths.into_iter().map(|path| (name(&path), path)).collect())
}

impl Workshop {
    /// The command that runs a submission, or else what its compiler had to say.
    pub fn command_for(&mut self, path: &Path) -> Result<Result<Vec<String>, String>> {
        ensure!(path.exists(), "the file {} was not found", path.display());
        // From the root, a name that starts with a dash is not taken for an option.
        let path = std::path::absolute(if path.is_dir() { main_file(path)? } else { path.into() })?;
        let file = path.display().to_string();
        let Some(language) = Language::of(&path) else {
            ensure!(is_runnable(&path), "{file} is not a program: give the command that runs it");
            return Ok(Ok(vec![file]));
        };
        let tool = language.tool();
        which::which(tool).with_context(|| format!("the command “{tool}” was not found"))?;
        if language == Language::Rust {
            self.compile(&path)
        } else {
            Ok(Ok(vec![tool.into(), file]))
        }
    }

    fn compile(&mut self, source: &Path) -> Result<Result<Vec<String>, String>> {
        let folder = self.0.push_mut(TempDir::new()?);
        let program = folder.path().join("bot").with_extension(std::env::consts::EXE_EXTENSION);
        let options = ["-O", "--edition=2024", "--crate-name=bot", "--error-format=short", "-o"];
        let built =
            Command::new(Language::Rust.tool()).args(options).args([&program, source]).output()?;
        if built.status.success() {
            return Ok(Ok(vec![program.display().to_string()]));
        }
        let complaint = String::from_utf8_lossy(&built.stderr);
        let lines = complaint.lines().map(|line| format!("\n    {}", plain(line)));
        Ok(Err(format!("It does not compile.{}", String::from_iter(lines))))
    }
}

/// Source comes before a program, which may only have been built from it.
fn main_file(folder: &Path) -> Result<PathBuf> {
    let rank = |path: &PathBuf| {
        let stem = path.file_stem().unwrap_or_default();
        let named = MAIN_NAMES.iter().position(|name| stem.eq_ignore_ascii_case(name));
        (Language::of(path).is_none(), named.unwrap_or(MAIN_NAMES.len()))
    };
    let mut files = contents(folder)?;
    files.retain(|path| path.is_file() && is_runnable(path));
    files.sort_by_key(rank);
    match &files[..] {
        [] => bail!("{} has no bot in it", folder.display()),
        [first, second, ..] if rank(first) == rank(second) => {
            bail!(
                "{} has several files that could be the bot: name one alone MyBot, my_bot, bot or main",
                folder.display()
            )
        }
        [first, ..] => Ok(first.clone()),
    }
}

fn is_runnable(path: &Path) -> bool {
    Language::of(path).is_some()
        || std::path::absolute(path).is_ok_and(|it| which::which(it).is_ok())
}

/// In order of name, without hidden files, or folders such as `__pycache__`.
fn contents(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        if !name.starts_with('.') && !name.starts_with("__") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
