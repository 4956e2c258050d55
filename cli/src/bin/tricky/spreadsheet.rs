//! CSV files.

use std::path::Path;

use anyhow::Result;

use crate::report_file::ReportFile;

/// Without it, Excel garbles any name that is not ASCII.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Spreadsheet {
    pub rows: csv::Writer<Vec<u8>>,
    pub file: ReportFile,
}

impl Spreadsheet {
    pub fn at(path: Option<&Path>) -> Result<Option<Self>> {
        let rows = csv::Writer::from_writer(BYTE_ORDER_MARK.into());
        Ok(ReportFile::at(path, "csv")?.map(|file| Self { rows, file }))
    }

    pub fn save(self) -> Result<()> {
        self.file.save(&self.rows.into_inner()?)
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
