//! The names that course sites give to students' files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::copies::Name;
use super::{Submission, is_work, name_of};

/// `name_LATE_userid_fileid_file`. Text that was typed in has `text` or `link` after the user.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)^(?<name>.+?)_(?<late>(?i:late)_)?(?<id>\d+)_(?:(?<upload>\d+)_(?<file>.+)|(?:text|link)\.html)$").expect("a pattern")
});
/// `Full Name_id_assignsubmission_file`: a folder, or the start of a file's name.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?s)^(?<name>.+)_(?<id>\d+)_assignsubmission_(?<kind>file|onlinetext|comments)_?(?<file>.+)?$",
    )
    .expect("a pattern")
});

/// One file or folder of an export.
pub struct Upload {
    pub submission: Submission,
    /// On Canvas, the file's number and then its version, which rise as files are handed in.
    pub order: (u64, u32),
}

impl Upload {
    pub fn at(path: &Path) -> Option<Self> {
        let name = name_of(path);
        let on_canvas = || CANVAS.captures(&name).filter(|_| path.is_file());
        let found = MOODLE.captures(&name).or_else(on_canvas)?;
        // What is attached to text or to a comment must not replace a file that was handed in.
        let folder = found.name("kind").map(|it| it.as_str()).filter(|&kind| kind != "file");
        let unnamed = if path.is_dir() { folder.unwrap_or_default() } else { &name };
        let place = found.name("file").map_or(unnamed, |it| it.as_str());
        // No name may lead out of the student's folder.
        let place = PathBuf::from(Path::new(place).file_name().unwrap_or_default());
        let number = found.name("upload").and_then(|it| it.as_str().parse().ok());
        let order = (number.unwrap_or(0), Name::of(&place).version);
        let submission = Submission {
            student: found["name"].into(),
            id: found["id"].into(),
            is_late: found.name("late").is_some(),
            is_in_order: number.is_some(),
            parts: vec![(path.into(), place)],
        };
        Some(Self { submission, order })
    }
}

/// Whether a course site has named these. Other names can look like Canvas's by chance, as a
/// screenshot's does, or `cs_101_2027_ann.py` beside `cs_101_2027_bo.py`.
pub fn is_export(paths: &[PathBuf]) -> bool {
    let uploads = Vec::from_iter(paths.iter().filter_map(|path| Upload::at(path)));
    let has_moodle = uploads.iter().any(|it| !it.submission.is_in_order);
    let count = |part: fn(&Upload) -> String| BTreeSet::from_iter(uploads.iter().map(part)).len();
    // Canvas gives each of a student's files a number and a name of its own.
    let is_one_prefix = count(|it| it.submission.id.clone()) == 1
        && uploads.len() > 1
        && (count(|it| it.order.0.to_string()) == 1
            || count(|it| name_of(&it.submission.parts[0].1)) == 1);
    let has_work = uploads.iter().any(|it| is_work(&it.submission.parts[0].0));
    has_moodle || (2 * uploads.len() > paths.len() && has_work && !is_one_prefix)
}
