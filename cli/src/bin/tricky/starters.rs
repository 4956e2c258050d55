//! `tricky new`, and the languages that it knows.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};

use crate::output::show;

#[derive(Args)]
pub struct New {
    #[arg(ignore_case = true)]
    language: Language,
    /// Where to write it [default: MyBot.java, my_bot.py, my_bot.js or my_bot.rs]
    file: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Language {
    Java,
    #[value(alias = "py")]
    Python,
    #[value(alias = "js")]
    Javascript,
    Rust,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_str()?.to_lowercase() {
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "js" | "mjs" | "cjs" => Some(Self::Javascript),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// What runs a source file, or for Rust compiles it.
    pub fn tool(self) -> &'static str {
        match self {
            Self::Java => "java",
            Self::Python if cfg!(windows) => "python",
            Self::Python => "python3",
            Self::Javascript => "node",
            Self::Rust => "rustc",
        }
    }

    fn starter(self) -> (&'static str, &'static str) {
        match self {
            Self::Java => ("MyBot.java", include_str!("../../../starters/MyBot.java")),
            Self::Python => ("my_bot.py", include_str!("../../../starters/my_bot.py")),
            Self::Javascript => ("my_bot.js", include_str!("../../../starters/my_bot.js")),
            Self::Rust => ("my_bot.rs", include_str!("../../../starters/my_bot.rs")),
        }
    }
}

impl New {
    pub fn run(self) -> Result<()> {
        let (name, source) = self.language.starter();
        let path = self.file.unwrap_or(name.into());
        let shown = path.display();
        match File::create_new(&path).and_then(|mut file| file.write_all(source.as_bytes())) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                bail!(
                    "{shown} is already there, and has been left alone. Give another name after the language"
                )
            }
            written => written.with_context(|| format!("cannot write {shown}"))?,
        }
        show(format!(
            "Wrote {shown}. It plays legally, and badly. See how it loses:\n\n    tricky check {shown}"
        ));
        Ok(())
    }
}
