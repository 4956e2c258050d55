//! `tricky new`, and the languages that it knows.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};

use crate::output::show;

#[derive(Args)]
pub struct New {
    #[arg(ignore_case = true)]
    language: Language,
    /// Where to write it [default: MyBot.java, or my_bot with the language's ending]
    file: Option<PathBuf>,
    /// For a teacher: write a folder with a rubric, its harness and the students' starter [default name: rubric]
    #[arg(long)]
    rubric: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Language {
    Java,
    #[value(alias = "py")]
    Python,
    #[value(alias = "js")]
    Javascript,
    Rust,
    C,
    #[value(alias = "c++")]
    Cpp,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_str()?.to_lowercase() {
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "js" | "mjs" | "cjs" => Some(Self::Javascript),
            "rs" => Some(Self::Rust),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            _ => None,
        }
    }

    /// What runs a source file, or compiles it.
    pub fn tool(self) -> &'static str {
        match self {
            Self::Java => "java",
            Self::Python => "python3",
            Self::Javascript => "node",
            Self::Rust => "rustc",
            Self::C => "cc",
            Self::Cpp => "c++",
        }
    }

    pub fn starter(self) -> (&'static str, &'static str) {
        match self {
            Self::Java => ("MyBot.java", include_str!("../../../starters/MyBot.java")),
            Self::Python => ("my_bot.py", include_str!("../../../starters/my_bot.py")),
            Self::Javascript => ("my_bot.js", include_str!("../../../starters/my_bot.js")),
            Self::Rust => ("my_bot.rs", include_str!("../../../starters/my_bot.rs")),
            Self::C => ("my_bot.c", include_str!("../../../starters/my_bot.c")),
            Self::Cpp => ("my_bot.cpp", include_str!("../../../starters/my_bot.cpp")),
        }
    }
}

/// A file of `cli/rubrics`, with its name.
macro_rules! shipped {
    ($folder:literal, $name:literal) => {
        ($name, include_str!(concat!("../../../rubrics/", $folder, "/", $name)))
    };
}

const JAVA_RUBRIC: [(&str, &str); 3] = [
    shipped!("java", "rubric.toml"),
    shipped!("java", "Harness.java"),
    shipped!("java", "TicTacToe.java"),
];
const PYTHON_RUBRIC: [(&str, &str); 3] = [
    shipped!("python", "rubric.toml"),
    shipped!("python", "harness.py"),
    shipped!("python", "tictactoe.py"),
];

impl New {
    pub fn run(self) -> Result<()> {
        if self.rubric {
            return write_rubric(self.language, &self.file.unwrap_or("rubric".into()));
        }
        let (name, source) = self.language.starter();
        let path = self.file.unwrap_or(name.into());
        let shown = path.display();
        created(&path, File::create_new(&path))?.write_all(source.as_bytes())?;
        show(format!(
            "Wrote {shown}. It plays legally, and badly. See how it loses:\n\n    tricky check {shown}"
        ));
        Ok(())
    }
}

fn write_rubric(language: Language, folder: &Path) -> Result<()> {
    let files = match language {
        Language::Java => JAVA_RUBRIC,
        Language::Python => PYTHON_RUBRIC,
        _ => bail!("there is a rubric for java and one for python, which you can adapt"),
    };
    created(folder, fs::create_dir(folder))?;
    for (name, text) in files {
        fs::write(folder.join(name), text)?;
    }
    let [rubric, _, starter] = files.map(|(name, _)| folder.join(name).display().to_string());
    show(format!(
        "Wrote a rubric. Hand out {starter}, and grade what comes back:\n\n    tricky grade class.zip --rubric {rubric} --csv grades.csv"
    ));
    Ok(())
}

fn created<T>(path: &Path, attempt: io::Result<T>) -> Result<T> {
    let shown = path.display();
    match attempt {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!(
            "{shown} is already there, and has been left alone. Give another name after the language"
        ),
        attempt => attempt.with_context(|| format!("cannot write {shown}")),
    }
}
