//! Students' work, as files, folders and zips: whose it is, which file is the bot, and how it runs.

mod archive;
mod build;
mod class;
mod copies;
mod java;
mod project;
mod sites;
mod sources;
mod tools;
mod workspace;

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

pub use build::{Built, Recipe, Trust};
pub use class::{Class, by_student};
pub use project::is_marked_as_project;
pub use sources::read as read_text;

use crate::starters::Language;

/// How the name of a sheet's folder of pages ends.
pub const FEEDBACK: &str = ".feedback";

/// A file with such an ending is somebody's work, though it cannot be graded.
const UNGRADABLE: [&str; 7] = ["7z", "gz", "ipynb", "jar", "rar", "tar", "tgz"];

/// One student's work.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    pub student: String,
    /// The course site's number for the student, if it gives one.
    pub id: String,
    pub is_late: bool,
    /// Whether its parts are in the order in which they were handed in.
    pub is_in_order: bool,
    /// Each file or folder, with the name that it has in the student's own folder.
    pub parts: Vec<(PathBuf, PathBuf)>,
}

impl Submission {
    /// One file or folder, under its own name.
    pub fn at(path: &Path) -> Self {
        // `.` has no name of its own.
        let whole = path.canonicalize().unwrap_or_default();
        let name = Path::new(path.file_name().or(whole.file_name()).unwrap_or_default());
        let (student, place) = match path.is_dir() {
            true => (name.as_os_str(), PathBuf::new()),
            false => (name.file_stem().unwrap_or_default(), name.into()),
        };
        let student = student.display().to_string();
        Self { student, parts: vec![(path.into(), place)], ..Self::default() }
    }

    /// The later that a file in the student's folder was handed in, the higher.
    fn upload_of(&self, place: &Path) -> usize {
        let holds = |(_, part): &(PathBuf, PathBuf)| self.is_in_order && place.starts_with(part);
        self.parts.iter().rposition(holds).unwrap_or(0)
    }

    /// What `check` and `tournament` call it: its file, or else its student.
    pub fn label(&self, built: Option<&Built>) -> String {
        match (&self.parts[..], built) {
            _ if !self.id.is_empty() => self.student.clone(),
            ([(path, _)], Some(built)) if path.is_dir() => {
                format!("{}/{}", self.student, built.file.display())
            }
            ([(path, _)], _) => name_of(path),
            _ => self.student.clone(),
        }
    }
}

/// Whether it is a folder or a zip.
pub fn is_bundle(path: &Path) -> bool {
    path.is_dir() || archive::is_zip(path)
}

/// Whether a file could be somebody's program, as a picture or an essay could not.
fn is_work(path: &Path) -> bool {
    let is_ungradable =
        path.extension().is_some_and(|it| UNGRADABLE.iter().any(|kind| it == *kind));
    Language::of(path).is_some() || archive::is_zip(path) || is_executable(path) || is_ungradable
}

/// Whether `player` is meant as a file, and not as a command.
pub fn looks_like_file(player: &Path) -> bool {
    let is_source_name = Language::of(player).is_some() && !player.to_string_lossy().contains(' ');
    player.exists() || is_source_name
}

/// What editors, systems and an earlier `tricky grade` leave among people's files.
fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with(FEEDBACK)
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
        || ["__pycache__", "node_modules", "site-packages", "target", "venv"].contains(&name)
}

/// Some disks mark every file as one, so a file with an ending must also begin as one does.
fn is_executable(path: &Path) -> bool {
    let begins_as_one = || {
        let mut start = [0; 2];
        let read = fs::File::open(path).and_then(|mut file| file.read_exact(&mut start));
        read.is_ok() && [b"#!", b"\x7fE", b"MZ", b"\xcf\xfa"].contains(&&start)
    };
    std::path::absolute(path).is_ok_and(|it| which::which(it).is_ok())
        && (path.extension().is_none() || begins_as_one())
}

/// In order of name.
fn contents(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()));
    let mut paths = entries?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !is_litter(&name_of(path)));
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Every file at `path` or under it, in order of name. No link inside is followed.
fn files_at(path: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    let is_wanted = |it: &DirEntry| it.depth() == 0 || !is_litter(&name_of(it.path()));
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted);
    entries.filter(|entry| entry.as_ref().map_or(true, is_file))
}

fn is_file(entry: &DirEntry) -> bool {
    if entry.depth() == 0 { entry.path().is_file() } else { entry.file_type().is_file() }
}
