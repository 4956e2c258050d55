//! Tells whose each file is, in a folder or a course site's export.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use referee::{plain, scratch};
use tempfile::TempDir;

use super::archive::{Allowance, MOST_NESTED, is_zip};
use super::copies::first_download;
use super::project::{has_mark_of_project, is_project};
use super::sites::{Upload, is_export};
use super::{Submission, contents, is_bundle, is_work};

pub struct Class {
    /// In order of name.
    pub submissions: Vec<Submission>,
    /// Whether it turned out to be one student's own work.
    pub is_project: bool,
    _unpacked: Vec<TempDir>,
}

impl Class {
    /// Whatever is at `path` is one student's, unless a course site has named several.
    pub fn of_one(path: &Path) -> Result<Self> {
        let unpacked = unpack(path)?;
        let owners = owners_in(unpacked.as_ref().map_or(path, TempDir::path));
        ensure!(owners < 2, "{} holds {owners} students' work, and not one's", path.display());
        Ok(Self {
            submissions: vec![Submission::at(path)],
            is_project: true,
            _unpacked: Vec::new(),
        })
    }

    /// `wanted` is the name of the file that students hand in, if the rubric gives one.
    pub fn read(path: &Path, wanted: Option<&str>) -> Result<Self> {
        let (mut unpacked, mut place, mut outermost) = (Vec::new(), path.to_owned(), None);
        // A class is often all in one folder or zip, with only other files beside that.
        while is_bundle(&place) && unpacked.len() < MOST_NESTED {
            let folder = match unpack(&place) {
                // It is one student's, and will be given its own cause.
                Err(_) if outermost.is_some() => break,
                folder => folder?.map_or(place, |it| unpacked.push_mut(it).path().into()),
            };
            if is_project(&folder, wanted) {
                break;
            }
            let submissions = submissions_in(&folder, wanted)?;
            match &submissions[..] {
                [Submission { id, parts, .. }] if id.is_empty() => place = parts[0].0.clone(),
                [] if outermost.is_some() => break,
                [] => bail!("{} has no submissions in it", path.display()),
                _ => return Ok(Self { submissions, is_project: false, _unpacked: unpacked }),
            }
            outermost.get_or_insert(submissions);
        }
        match outermost {
            // A zip of one program is named after its student, where a folder of one may be a class.
            Some(submissions) if path.is_dir() => {
                Ok(Self { submissions, is_project: false, _unpacked: unpacked })
            }
            _ => Self::of_one(path),
        }
    }
}

/// The most students that a course site has named in a folder, or in any folder under it.
pub fn owners_in(folder: &Path) -> usize {
    let paths = contents(folder).unwrap_or_default();
    if is_export(&paths) {
        return BTreeSet::from_iter(paths.iter().filter_map(|it| Some(from_site(it)?.0))).len();
    }
    let folders = paths.iter().filter(|it| it.is_dir() && !it.is_symlink());
    folders.map(|it| owners_in(it)).max().unwrap_or(0)
}

/// Whether a folder or a zip has an export of several students' work in it.
pub fn holds_export(path: &Path) -> bool {
    unpack(path).is_ok_and(|it| owners_in(it.as_ref().map_or(path, TempDir::path)) > 1)
}

/// A zip's files, in a folder that lasts for as long as the result does.
fn unpack(path: &Path) -> Result<Option<TempDir>> {
    ensure!(path.exists(), "{} was not found", path.display());
    if !is_zip(path) {
        return Ok(None);
    }
    let (folder, mut allowance) = (scratch::folder()?, Allowance::CLASS);
    allowance
        .unpack(path, folder.path())
        .with_context(|| format!("cannot unpack {}", path.display()))?;
    Ok(Some(folder))
}

fn submissions_in(folder: &Path, wanted: Option<&str>) -> Result<Vec<Submission>> {
    let paths = contents(folder)?;
    if !is_export(&paths) && paths.iter().any(|path| has_mark_of_project(path, wanted)) {
        eprintln!(
            "warning: this has several programs, so it is read as a class. For one student's work, use: tricky grade --one"
        );
    }
    Ok(by_student(paths))
}

/// Puts together the paths that are one student's.
pub fn by_student(paths: Vec<PathBuf>) -> Vec<Submission> {
    let (mut submissions, mut places) = (Vec::<Submission>::new(), HashMap::new());
    let is_export = is_export(&paths);
    for path in paths {
        // The teacher has opened a student's zip where it lay.
        if is_export && path.is_dir() && path.with_added_extension("zip").is_file() {
            continue;
        }
        let named = if is_export { from_site(&path) } else { None };
        let Some((owner, found)) = named.or_else(|| on_its_own(&path)) else {
            let name = plain(&path.display().to_string());
            eprintln!("warning: {name} is not a bot, so it is skipped");
            continue;
        };
        match places.get(&owner).map(|&place: &usize| &mut submissions[place]) {
            // A path that is given twice plays itself.
            Some(known) if known.parts != found.parts => {
                known.is_late |= found.is_late;
                known.parts.extend(found.parts);
            }
            _ => {
                places.insert(owner, submissions.len());
                submissions.push(found);
            }
        }
    }
    for submission in &mut submissions {
        submission.parts.sort_by_cached_key(|(path, _)| Upload::at(path).map(|it| it.order));
    }
    submissions
}

/// What all of one student's paths have in common.
type Owner = OsString;

fn from_site(path: &Path) -> Option<(Owner, Submission)> {
    let Upload { submission, .. } = Upload::at(path)?;
    let owner = path.with_file_name(format!("{}_{}", submission.student, submission.id));
    Some((owner.into(), submission))
}

/// A folder or a file that is named after its student. A browser's second download is theirs too,
/// and so is the zip that their folder came from.
fn on_its_own(path: &Path) -> Option<(Owner, Submission)> {
    let (first, found) = (first_download(path), Submission::at(path));
    let owner = if path.is_dir() {
        return Some((path.into(), found));
    } else if is_zip(path) {
        first.with_extension("")
    } else if is_work(path) {
        first.clone()
    } else {
        return None;
    };
    let student = first.file_stem()?.display().to_string();
    Some((owner.into(), Submission { student, ..found }))
}
