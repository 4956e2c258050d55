//! The Smart Game Format, for five in a row: `(;GM[4]SZ[15];B[hh];W[ii])`.

use super::{Written, name};
use crate::notation::{LinkError, excerpt};

const FIVE_IN_A_ROW: &str = "4";

pub fn is_one(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

pub fn read(text: &str) -> Result<Written, LinkError> {
    let mut written = Written { game: Some("size=15".into()), lines: Vec::new(), is_marked: true };
    // The turns so far, and how many there were at each bracket that is open.
    let (mut turns, mut branches, mut is_new_line) = (Vec::<String>::new(), Vec::new(), false);
    // A comment may have a bracket in it, after a backslash.
    let text = text.replace("\\\\", "").replace("\\]", "");
    let mut property = "";
    for part in text.split(']') {
        let (before, value) = part.split_once('[').unwrap_or((part, ""));
        for bracket in before.matches(['(', ')']) {
            if bracket == "(" {
                branches.push(turns.len());
                continue;
            }
            if std::mem::take(&mut is_new_line) {
                written.branch(turns.clone())?;
            }
            turns.truncate(branches.pop().unwrap_or(0));
        }
        // With no name, it is one more value of the last property.
        let named = before.rsplit(['(', ')', ';']).next().unwrap_or_default().trim();
        if !before.trim().is_empty() {
            property = named;
        }
        match (property, value.as_bytes()) {
            ("gm", _) if value != FIVE_IN_A_ROW => {
                return Err(LinkError::Value {
                    key: "GM",
                    value: excerpt(value),
                    expected: FIVE_IN_A_ROW,
                });
            }
            ("sz", _) => written.game = Some(format!("size={value}")),
            ("b" | "w" | "ab" | "aw", &[column @ b'a'..=b'z', row @ b'a'..=b'z']) => {
                if property.ends_with('b') != turns.len().is_multiple_of(2) {
                    return Err(LinkError::OutOfTurn(turns.len() + 1));
                }
                turns.push(name(column - b'`', row - b'`'));
                is_new_line = true;
            }
            _ => {}
        }
    }
    if branches.is_empty() { Ok(written) } else { Err(LinkError::CutShort) }
}
