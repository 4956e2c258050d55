//! Tells one student's folder from a class's.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::archive::is_zip;
use super::class::holds_export;
use super::copies::{Name, first_download};
use super::sites::is_export;
use super::sources::{is_wanted, mentions, programs_among, rank_of_name, read};
use super::{contents, files_at, is_executable, name_of};
use crate::starters::Language;

/// What editors and build tools put at the top of a project.
const MARKS: [&str; 4] = ["src", "pom.xml", "settings.gradle", "settings.gradle.kts"];
/// Beside their bot, a student may keep one other program. More are taken for classmates'.
const MOST_PROGRAMS: usize = 2;

/// `wanted` is the name of the file that students hand in, if the rubric gives one.
pub fn is_project(folder: &Path, wanted: Option<&str>) -> bool {
    let paths = contents(folder).unwrap_or_default();
    if is_export(&paths) {
        return false;
    }
    let sources = Vec::from_iter(paths.iter().flat_map(|path| sources_at(path)));
    let mut programs = programs_among(&sources);
    // What a harness runs need not start a program.
    programs.extend(sources.iter().filter(|it| is_wanted(it, wanted)));
    programs.sort();
    programs.dedup();
    let holds_program = |path: &&PathBuf| {
        is_zip(path) || is_executable(path) || programs.iter().any(|it| it.starts_with(path))
    };
    let is_class = |path: &PathBuf| {
        let folders = contents(path).unwrap_or_default().into_iter().filter(|it| it.is_dir());
        let works = folders.filter(|it| holds_program(&it)).count();
        holds_export(path) || (name_of(path) != "src" && works > MOST_PROGRAMS)
    };
    if paths.iter().any(is_class) {
        return false;
    }
    if paths.iter().any(|path| has_mark_of_project(path, wanted)) {
        let works = paths.iter().filter(holds_program).map(|path| first_download(path));
        return BTreeSet::from_iter(works).len() <= MOST_PROGRAMS;
    }
    // With no such mark, it must be one program and its helpers.
    let [program] = programs[..] else { return false };
    let texts = || sources.iter().map(|path| (path, read(path).unwrap_or_default()));
    let is_used = |helper: &PathBuf| {
        let name = Name::of(helper).original;
        helper == program || texts().any(|(path, text)| path != helper && mentions(&text, &name))
    };
    let names = BTreeSet::from_iter(sources.iter().map(|path| name_of(path)));
    sources.len() > 1
        && names.len() == sources.len()
        && paths.iter().filter(holds_program).count() == 1
        && paths.iter().all(|path| !path.is_dir() || sources_at(path).next().is_some())
        && sources.iter().all(is_used)
}

pub fn is_marked_as_project(folder: &Path) -> bool {
    contents(folder).unwrap_or_default().iter().any(|path| has_mark_of_project(path, None))
}

pub fn has_mark_of_project(path: &Path, wanted: Option<&str>) -> bool {
    MARKS.contains(&&*name_of(path))
        || (Language::of(path).is_some() && rank_of_name(path, wanted).is_some())
}

fn sources_at(path: &Path) -> impl Iterator<Item = PathBuf> {
    files_at(path).flatten().map(|it| it.into_path()).filter(|it| Language::of(it).is_some())
}
