//! Every entry in one file.

use super::line::{LineError, VERSION};
use super::{Entry, Item, SavedData};
use crate::model::Preference;

const HEADING: &str = "tricky-tic-tac-toe backup";
/// Twice what a browser lets a site store.
pub const MAX_BYTES: usize = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BackupError {
    TooLarge,
    /// The browser could not open the file.
    Unopened,
    Foreign,
    Newer,
    /// This line, counted from 1, cannot be read.
    Damaged(usize),
    CutShort,
}

pub fn write(saved: &SavedData) -> String {
    let of_this_device = [Preference::LastGame, Preference::Migrated].map(Preference::name);
    let is_portable = |entry: &&Entry| !matches!(&entry.item, Item::Preference { name, .. } if of_this_device.contains(&&**name));
    let lines: Vec<String> =
        saved.entries().filter(is_portable).map(|it| it.to_line() + "\n").collect();
    format!("{HEADING} {VERSION}\n{}end {}\n", lines.concat(), lines.len())
}

/// All of the file's entries, or none.
pub fn read(text: &str) -> Result<Vec<Entry>, BackupError> {
    if text.len() > MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(str::trim));
    let mut lines: Vec<(usize, &str)> = lines.filter(|(_, line)| !line.is_empty()).collect();
    let version =
        lines.first().and_then(|(_, line)| line.strip_prefix(HEADING)?.trim().parse().ok());
    match version {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(BackupError::Newer),
        _ => return Err(BackupError::Foreign),
    }
    let count = lines.pop().and_then(|(_, line)| line.strip_prefix("end ")?.parse::<usize>().ok());
    if count.is_none() || count != lines.len().checked_sub(1) {
        return Err(BackupError::CutShort);
    }
    let entry = |&(number, line): &(usize, &str)| {
        Entry::from_line(line).map_err(|error| match error {
            LineError::Newer => BackupError::Newer,
            LineError::Damaged => BackupError::Damaged(number),
        })
    };
    lines[1..].iter().map(entry).collect()
}
