//! From a submission to a program that can be started.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use referee::process::Launch;
use referee::{sandbox, scratch};

use super::archive::Allowance;
use super::class::owners_in;
use super::copies::{Standing, first_download, remove_copies};
use super::sources::{self, main_file};
use super::workspace::Workspace;
use super::{Submission, contents, files_at, is_executable};
use crate::interrupt;
use crate::starters::Language;

/// Whether other people's code is confined.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    Confined,
    Trusted,
}

/// How a rubric has submissions built. With none of it, a submission is a whole bot.
#[derive(Default)]
pub struct Recipe {
    /// The name of the file that students hand in.
    pub file: Option<String>,
    /// Files to put beside that one. The first is the program.
    pub harness: Vec<PathBuf>,
    /// The text of the file that students were given.
    pub starter: Option<String>,
    pub build: Option<Vec<String>>,
    pub run: Option<Vec<String>>,
}

pub struct Built {
    pub launch: Launch,
    /// The student's file that was taken for the bot.
    pub file: PathBuf,
    pub is_starter: bool,
    /// What was chosen among their files, and why.
    pub notes: Vec<String>,
}

impl Trust {
    /// It is never given up in silence.
    pub fn ensure_possible(self) -> Result<()> {
        ensure!(
            self == Self::Trusted || sandbox::is_available(),
            "this system has no sandbox, so other people's code could read and change your files. Use the Dockerfile that docs/grading.md names or, if you trust it all, give --no-sandbox"
        );
        Ok(())
    }
}

impl Built {
    /// A person's own file runs where it is, with their rights. Only what is compiled goes elsewhere.
    pub fn in_place(path: &Path) -> Result<Self> {
        ensure!(path.exists(), "the file {} was not found", path.display());
        // An absolute path cannot start with a dash, and so be taken for an option.
        let file = std::path::absolute(path)?;
        let workspace = Workspace::beside(&file, scratch::folder()?, Trust::Trusted)?;
        // Of the files beside it, only Java's helpers can be told from other programs.
        let mut others = contents(file.parent().context("a file has a folder")?)?;
        others.retain(|it| it.is_file() && Language::of(it) == Some(Language::Java));
        let launch = workspace.launch(&file, &others, &[])?;
        Ok(Self { launch, file, is_starter: false, notes: Vec::new() })
    }

    /// A submission runs in a copy of its own files, and is built afresh.
    pub fn of(submission: &Submission, recipe: &Recipe, trust: Trust) -> Result<Self> {
        interrupt::ensure_none()?;
        let scratch = scratch::folder()?;
        let (copy, mut allowance) = (scratch.path().join("work"), Allowance::SUBMISSION);
        fs::create_dir(&copy)?;
        let mut notes = Vec::new();
        for (path, place) in &submission.parts {
            notes.extend(allowance.gather(path, &copy.join(place), 0)?);
        }
        let owners = owners_in(&copy);
        ensure!(owners < 2, "it holds {owners} students' work: grade it as a class of its own");
        let standing = |path: &Path| Standing {
            upload: Reverse(submission.upload_of(path.strip_prefix(&copy).unwrap_or(path))),
            is_starter: recipe.is_starter(path),
            is_second_download: first_download(path) != path,
        };
        let sources = recipe.sources_in(&copy)?;
        if sources.is_empty() && !notes.is_empty() {
            bail!("{}", notes.join(" "));
        } else if let (Some(name), []) = (&recipe.file, &sources[..]) {
            bail!("it has no {name}");
        }
        let (kept, on_copies) = remove_copies(sources, &standing)?;
        let sources = Vec::from_iter(kept.keys().cloned());
        let (_, on_headers) = remove_copies(headers_in(&copy), &standing)?;
        let (main, on_others) = main_file(&sources, recipe.file.as_deref(), &copy, &|it| kept[it])?;
        let (file, is_starter) = (main.strip_prefix(&copy)?.into(), recipe.is_starter(&main));
        let launch = Workspace::beside(&main, scratch, trust)?.follow(recipe, &main, &sources)?;
        Ok(Self {
            launch,
            file,
            is_starter,
            notes: [notes, on_copies, on_headers, on_others].concat(),
        })
    }
}

fn headers_in(copy: &Path) -> Vec<PathBuf> {
    let files = files_at(copy).flatten().map(|it| it.into_path());
    files.filter(|path| path.extension().is_some_and(|it| it == "h" || it == "hpp")).collect()
}

impl Recipe {
    /// The files in a submission's copy that could be the bot. Each is rewritten as UTF-8.
    fn sources_in(&self, copy: &Path) -> Result<Vec<PathBuf>> {
        let mut files = Vec::from_iter(files_at(copy).flatten().map(|it| it.into_path()));
        files.retain(|path| self.harness.iter().all(|it| it.file_name() != path.file_name()));
        let is_source = |path: &PathBuf| match self.file.as_deref().map(Path::new) {
            Some(name) if Language::of(name).is_some() => Language::of(path) == Language::of(name),
            Some(name) => path.extension() == name.extension(),
            None => Language::of(path).is_some(),
        };
        let (sources, others): (Vec<_>, Vec<_>) = files.into_iter().partition(is_source);
        for path in sources.iter().filter(|it| Language::of(it).is_some()) {
            fs::write(path, sources::read(path)?)?;
        }
        // Source comes before an executable, which may only have been built from it.
        let is_bare = sources.is_empty() && self.file.is_none();
        Ok(if is_bare {
            others.into_iter().filter(|it| is_executable(it)).collect()
        } else {
            sources
        })
    }

    fn is_starter(&self, path: &Path) -> bool {
        let given = self.starter.as_deref().or(Language::of(path).map(|it| it.starter().1));
        let is_alike = |given: &str| {
            sources::read(path).is_ok_and(|own| own.split_whitespace().eq(given.split_whitespace()))
        };
        given.is_some_and(is_alike)
    }
}
