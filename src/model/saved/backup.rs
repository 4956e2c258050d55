//! Every entry in one file.

use std::cmp::Ordering;

use super::data::SavedData;
use super::entry::{Entry, Item, Line, LineError, VERSION};
use super::scores::Carried;
use super::version_2;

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
    /// It has been saved again in another encoding, which has garbled this line.
    Garbled(usize),
    /// This line, counted from 1, cannot be read.
    Damaged(usize),
    CutShort,
    /// Its lines have been broken up, and its version cannot be joined again.
    Wrapped,
}

/// Whether a backup has the keys to this device's seats, with which its reader can play as the person.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seats {
    LeftOut,
    Included,
}

/// Lines, each with its number in the file.
type Lines = Vec<(usize, String)>;

/// Each game has a line of its own. A room that is left out leaves its score.
pub fn write(saved: &SavedData, seats: Seats) -> String {
    let mut entries = Vec::new();
    for entry in saved.entries().filter(|entry| entry.item.is_portable()) {
        match &entry.item {
            Item::Shelf(shelf) => entries.extend_from_slice(shelf.entries()),
            Item::Room(room) if seats == Seats::LeftOut => {
                let score = Carried::of_room(room).map(Item::Carried);
                entries.extend(score.map(|item| Entry::new(entry.stamp, entry.date, item)));
            }
            _ => entries.push(entry.clone()),
        }
    }
    let lines = Vec::from_iter(entries.iter().map(|entry| entry.to_line() + "\n"));
    format!("{HEADING} {VERSION}\n{}end {}\n", lines.concat(), lines.len())
}

/// All of the file's entries, or none. A mail may have put its own text before and after them.
pub fn read(text: &str) -> Result<Vec<Line>, BackupError> {
    if text.len() > MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    let mut lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(unquoted));
    let version = match lines.find_map(|(_, line)| number_after(HEADING, line)) {
        Some(version @ 2..=VERSION) => version,
        Some(version) if version > VERSION => return Err(BackupError::Newer),
        _ => return Err(BackupError::Foreign),
    };
    let mut body = Lines::new();
    for (number, line) in lines.filter(|(_, line)| !line.is_empty()) {
        if let Some(count) = number_after("end ", line) {
            return if version == 2 {
                read_version_2(&body, count)
            } else {
                read_body(&body, count)
            };
        }
        if line.contains(char::REPLACEMENT_CHARACTER) {
            return Err(BackupError::Garbled(number));
        }
        match body.last_mut() {
            Some((_, start)) if version > 2 && !line.starts_with("{\"v\":") => *start += line,
            _ => body.push((number, line.into())),
        }
    }
    Err(BackupError::CutShort)
}

fn read_body(body: &Lines, count: u32) -> Result<Vec<Line>, BackupError> {
    let entry = |(number, line): &(usize, String)| line.parse().map_err(at_line(*number));
    let entries = body.iter().map(entry).collect::<Result<_, _>>()?;
    if body.len() == count as usize { Ok(entries) } else { Err(BackupError::CutShort) }
}

fn read_version_2(body: &Lines, count: u32) -> Result<Vec<Line>, BackupError> {
    match body.len().cmp(&(count as usize)) {
        Ordering::Less => return Err(BackupError::CutShort),
        Ordering::Greater => return Err(BackupError::Wrapped),
        Ordering::Equal => {}
    }
    let mut reader = version_2::Reader::default();
    for (number, line) in body {
        reader.take(line).map_err(at_line(*number))?;
    }
    Ok(reader.finish())
}

/// A reply to a mail puts `>` before each line.
fn unquoted(line: &str) -> &str {
    line.trim_start_matches(['>', ' ', '\t']).trim()
}

fn number_after(start: &str, line: &str) -> Option<u32> {
    line.strip_prefix(start)?.trim().parse().ok()
}

fn at_line(number: usize) -> impl Fn(LineError) -> BackupError {
    move |error| match error {
        LineError::Newer => BackupError::Newer,
        LineError::Damaged => BackupError::Damaged(number),
    }
}
