//! CSV files.

use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// Its rows wait in a temporary file, so that a run that is stopped leaves the old one whole.
pub struct Spreadsheet {
    pub rows: csv::Writer<File>,
    path: PathBuf,
}

impl Spreadsheet {
    /// It is made before the work starts, so that a bad path wastes none.
    pub fn at(path: Option<&Path>) -> Result<Option<Self>> {
        let Some(path) = path else { return Ok(None) };
        // With the file's name forgotten, the next argument is someone's bot.
        let is_csv = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"));
        let has_content = path.metadata().is_ok_and(|it| it.len() > 0);
        ensure!(
            is_csv || !has_content,
            "{} is not a CSV file, and has been left alone",
            path.display()
        );
        File::options()
            .append(true)
            .create(true)
            .open(path)
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Some(Self { rows: csv::Writer::from_writer(tempfile::tempfile()?), path: path.into() }))
    }

    pub fn save(self) -> Result<()> {
        let mut rows = self.rows.into_inner()?;
        rows.rewind()?;
        io::copy(&mut rows, &mut File::create(&self.path)?)?;
        Ok(())
    }
}

/// A spreadsheet would take `=A1` for a formula, and `007` for a number. An apostrophe keeps it text.
pub fn cell(text: &str) -> String {
    let is_safe = text.is_empty()
        || text.starts_with(char::is_alphabetic)
        || text.starts_with("./")
        || text.starts_with('/');
    if is_safe { text.into() } else { format!("'{text}") }
}
