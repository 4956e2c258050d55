//! A file that a command writes when its work is done.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Nothing is written until it is saved, so a run that is stopped leaves the old file whole.
pub struct ReportFile(PathBuf);

impl ReportFile {
    /// Call this before the work starts, so that a bad path wastes none of it. `kind` is the ending
    /// that such a file has.
    pub fn at(path: Option<&Path>, kind: &str) -> Result<Option<Self>> {
        let Some(path) = path else { return Ok(None) };
        // An option that is given no name takes the next argument, which is someone's bot.
        let is_of_kind = path.extension().is_some_and(|it| it.eq_ignore_ascii_case(kind));
        let may_replace =
            path.metadata().ok().is_none_or(|old| old.is_file() && (is_of_kind || old.len() == 0));
        let name = kind.to_uppercase();
        ensure!(may_replace, "{} is not a {name} file, and has been left alone", path.display());
        Ok(Some(Self(writable(path).with_context(|| format!("cannot write {}", path.display()))?)))
    }

    pub fn ensure_apart<'a>(files: impl IntoIterator<Item = Option<&'a Self>>) -> Result<()> {
        let paths = Vec::from_iter(files.into_iter().flatten().map(|it| &it.0));
        let twice = paths.iter().enumerate().find(|(place, path)| paths[..*place].contains(path));
        twice.map_or(Ok(()), |(_, path)| {
            Err(anyhow::anyhow!(
                "{} is named twice, and the reports need a file each",
                path.display()
            ))
        })
    }

    /// Replaces the file in one step, and keeps its permissions.
    pub fn save(self, content: &[u8]) -> Result<()> {
        let save = || -> Result<()> {
            let mut draft = draft_beside(&self.0)?;
            draft.write_all(content)?;
            let old = File::options().append(true).create(true).open(&self.0)?;
            draft.as_file().set_permissions(old.metadata()?.permissions())?;
            drop(old);
            draft.persist(&self.0)?;
            Ok(())
        };
        save().with_context(|| format!("cannot write {}", self.0.display()))
    }
}

/// Where `path` really is, past any symbolic link, if both it and its folder can be written.
fn writable(path: &Path) -> Result<PathBuf> {
    let is_new = !path.exists();
    File::options().append(true).create(true).open(path)?;
    let path = path.canonicalize()?;
    if is_new {
        fs::remove_file(&path)?;
    }
    draft_beside(&path)?;
    Ok(path)
}

/// A file can be renamed only within its file system, so the draft shares its folder.
fn draft_beside(path: &Path) -> Result<NamedTempFile> {
    Ok(NamedTempFile::new_in(path.parent().context("a file has a folder")?)?)
}
