//! CSV files.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Rows that wait in memory, so that a run that is stopped leaves the old file whole.
pub struct Spreadsheet {
    pub rows: csv::Writer<Vec<u8>>,
    path: PathBuf,
}

impl Spreadsheet {
    /// Call this before the work starts, so that a bad path wastes none of it.
    pub fn at(path: Option<&Path>) -> Result<Option<Self>> {
        let Some(path) = path else { return Ok(None) };
        // If `--csv` is given no name, it takes the next argument, which is someone's bot.
        let is_csv = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"));
        let may_replace =
            path.metadata().ok().is_none_or(|old| old.is_file() && (is_csv || old.len() == 0));
        ensure!(may_replace, "{} is not a CSV file, and has been left alone", path.display());
        let path = writable(path).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Some(Self { rows: csv::Writer::from_writer(Vec::new()), path }))
    }

    /// Replaces the file in one step, and keeps its permissions.
    pub fn save(self) -> Result<()> {
        let mut draft = draft_beside(&self.path)?;
        draft.write_all(&self.rows.into_inner()?)?;
        draft.as_file().set_permissions(self.path.metadata()?.permissions())?;
        draft
            .persist(&self.path)
            .with_context(|| format!("cannot write {}", self.path.display()))?;
        Ok(())
    }
}

/// Where `path` really is, past any symbolic link, if both it and its folder can be written.
fn writable(path: &Path) -> Result<PathBuf> {
    File::options().append(true).create(true).open(path)?;
    let path = path.canonicalize()?;
    draft_beside(&path)?;
    Ok(path)
}

/// A file can be renamed only within its file system, so the draft shares its folder.
fn draft_beside(path: &Path) -> Result<NamedTempFile> {
    Ok(NamedTempFile::new_in(path.parent().context("a file has a folder")?)?)
}

/// A spreadsheet would take `=A1` for a formula, and `007` for a number. An apostrophe keeps it text.
pub fn cell(text: &str) -> String {
    let is_safe = text.is_empty()
        || text.starts_with(char::is_alphabetic)
        || text.starts_with("./")
        || text.starts_with('/');
    if is_safe { text.into() } else { format!("'{text}") }
}
