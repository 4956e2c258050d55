//! Bots that are given as files and folders, and the commands that run them.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use referee::plain;
use referee::process::Launch;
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
    let mut found = Vec::new();
    for path in contents(folder)? {
        if path.is_dir() || is_runnable(&path) {
            // A student's folder is listed by the file in it that was taken for the bot.
            let bot = main_file(&path).unwrap_or_else(|_| path.clone());
            found.push((bot.strip_prefix(folder)?.display().to_string(), path));
        } else {
            eprintln!(
                "warning: {} is not a bot, so it is skipped",
                plain(&path.display().to_string())
            );
        }
    }
    ensure!(!found.is_empty(), "{} has no bots in it", folder.display());
    Ok(found)
}

impl Workshop {
    /// How to run a submission in its own folder, or else what its compiler had to say.
    pub fn launch(&mut self, submission: &Path) -> Result<Result<Launch, String>> {
        ensure!(submission.exists(), "the file {} was not found", submission.display());
        // An absolute path cannot start with a dash, and so be taken for an option.
        let path = std::path::absolute(if submission.is_dir() {
            main_file(submission)?
        } else {
            submission.into()
        })?;
        let (file, folder) = (path.display().to_string(), path.parent().context("a folder")?);
        ensure!(is_runnable(&path), "{file} is not a program: give the command that runs it");
        let words = match Language::of(&path) {
            None => Ok(vec![file]),
            Some(Language::Rust) => {
                let program = self
                    .new_folder()?
                    .join("bot")
                    .with_extension(EXE_EXTENSION)
                    .display()
                    .to_string();
                let options = [
                    "-O",
                    "--edition=2024",
                    "--crate-name=bot",
                    "--error-format=short",
                    "-o",
                    &program,
                    &file,
                ];
                compile("rustc", &options, folder)?.map(|()| vec![program])
            }
            // Before version 22, `java` by itself sees no other source file.
            Some(Language::Java) if submission.is_dir() => {
                let (classes, java) = (self.new_folder()?.display().to_string(), found("java")?);
                let class = path.file_stem().unwrap_or_default().display().to_string();
                compile("javac", &["-d", &classes, &file], folder)?
                    .map(|()| vec![java, "-cp".into(), classes, class])
            }
            Some(language) => Ok(vec![found(language.tool())?, file]),
        };
        Ok(words.map(|words| Launch { words, folder: folder.into() }))
    }

    fn new_folder(&mut self) -> Result<&Path> {
        Ok(self.0.push_mut(TempDir::new()?).path())
    }
}

fn found(tool: &str) -> Result<String> {
    let path =
        which::which(tool).ok().with_context(|| format!("the command “{tool}” was not found"))?;
    Ok(path.display().to_string())
}

fn compile(compiler: &str, options: &[&str], folder: &Path) -> Result<Result<(), String>> {
    let built = Command::new(found(compiler)?).args(options).current_dir(folder).output()?;
    let complaint = String::from_utf8_lossy(&built.stderr);
    let lines = complaint.lines().map(|line| format!("\n    {}", plain(line)));
    Ok(if built.status.success() {
        Ok(())
    } else {
        Err(format!("It does not compile.{}", String::from_iter(lines)))
    })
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
