//! Copies of one file, such as `MyBot-1.java` and `my_bot (1).py`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::name_of;

static NUMBERED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?s)^(.+?)(?:-(\d{1,2}))?( ?\(\d+\))?$").expect("a pattern"));

/// A file's name without its ending, taken apart.
pub struct Name {
    /// As its author gave it.
    pub original: String,
    /// The number after a dash, or 0. On Canvas it counts the times that the file was handed in again.
    pub version: u32,
    /// Such as ` (1)`, which a browser adds to a second download.
    download: String,
}

/// What tells two versions of a student's bot apart, whatever they are called. The least is graded.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    pub is_starter: bool,
    pub upload: Reverse<usize>,
    pub is_second_download: bool,
}

impl Standing {
    pub fn why_behind(self, best: Self) -> Option<&'static str> {
        let reasons = [
            (self.is_starter != best.is_starter, "is the starter, unchanged"),
            (self.upload != best.upload, "was handed in earlier"),
            (self.is_second_download != best.is_second_download, "is named as a copy"),
        ];
        reasons.into_iter().find(|(differs, _)| *differs).map(|(_, why)| why)
    }
}

impl Name {
    pub fn of(path: &Path) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let found = NUMBERED.captures(&stem);
        let part = |index| found.as_ref().and_then(|it| it.get(index)).map_or("", |it| it.as_str());
        Self {
            original: part(1).into(),
            version: part(2).parse().unwrap_or(0),
            download: part(3).into(),
        }
    }
}

/// The path without the ` (1)` of a second download.
pub fn first_download(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    match Name::of(path).download {
        download if download.is_empty() => path.into(),
        download => renamed(path, stem.trim_end_matches(&download)),
    }
}

/// Deletes all copies of each file but one, which gets the original's name. Returns the files that
/// are left, each with the standing that it had, and a note on each that went.
pub fn remove_copies(
    mut files: Vec<PathBuf>,
    standing: &impl Fn(&Path) -> Standing,
) -> Result<(BTreeMap<PathBuf, Standing>, Vec<String>)> {
    let original = |path: &Path| renamed(path, &Name::of(path).original);
    files.sort_by_cached_key(|path| {
        let Name { version, download, .. } = Name::of(path);
        (original(path), standing(path), download, version)
    });
    let (mut kept, mut notes) = (BTreeMap::new(), Vec::new());
    for copies in files.chunk_by(|a, b| original(a) == original(b)) {
        let (best, name) = (&copies[0], original(&copies[0]));
        // With no original, `step-1.py` and `step-2.py` are two works, and neither is the copy.
        let is_level = |other: &PathBuf| standing(other) == standing(best);
        if *best != name && copies.get(1).is_some_and(is_level) {
            kept.extend(copies.iter().map(|it| (it.clone(), standing(it))));
            continue;
        }
        for other in &copies[1..] {
            let why = standing(other).why_behind(standing(best)).unwrap_or("is named as a copy");
            notes.push(format!(
                "{} was graded, and not {}, which {why}.",
                name_of(best),
                name_of(other)
            ));
            fs::remove_file(other)?;
        }
        kept.insert(name.clone(), standing(best));
        fs::rename(best, name)?;
    }
    Ok((kept, notes))
}

fn renamed(path: &Path, stem: &str) -> PathBuf {
    path.with_file_name(stem).with_added_extension(path.extension().unwrap_or_default())
}
