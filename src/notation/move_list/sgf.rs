//! The Smart Game Format, for five in a row: `(;GM[4]SZ[15];B[hh];W[ii])`.

use super::{Written, name};
use crate::game::Mark;
use crate::notation::{LinkError, excerpt};

const FIVE_IN_A_ROW: &str = "4";

pub fn is_one(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

#[derive(Default)]
struct Reader {
    written: Written,
    size: Option<String>,
    /// The marks that the game starts from, as a link's `from` has them.
    set_up: Vec<String>,
    first: Option<Mark>,
    turns: Vec<String>,
    /// How many turns there were at each bracket that is open.
    branches: Vec<usize>,
    /// Whether `turns` has a move that no line of `written` has.
    is_new_line: bool,
    is_over: bool,
}

pub fn read(text: &str) -> Result<Written, LinkError> {
    // A comment may have a bracket in it, after a backslash.
    let text = text.replace("\\\\", "").replace("\\]", "");
    let (mut reader, mut property) = (Reader::default(), "");
    for part in text.split(']') {
        let (before, value) = part.split_once('[').unwrap_or((part, ""));
        before.matches(['(', ')']).try_for_each(|bracket| reader.take_bracket(bracket))?;
        // With no name, it is one more value of the last property.
        if !before.trim().is_empty() {
            property = before.rsplit(['(', ')', ';']).next().unwrap_or_default().trim();
        }
        if part.contains('[') {
            reader.take_property(property, value.trim())?;
        }
    }
    if !reader.is_over {
        return Err(LinkError::CutShort);
    }
    // With no move to show whose turn it is, the side with fewer marks has it.
    let crosses = reader.set_up.iter().filter(|it| it.starts_with(Mark::X.name())).count();
    let behind = if 2 * crosses > reader.set_up.len() { Mark::O } else { Mark::X };
    let (size, first) = (reader.size.as_deref().unwrap_or("15"), reader.first.unwrap_or(behind));
    let game = format!("size={size}&first={}&from={}", first.name(), reader.set_up.join("."));
    Ok(Written { game: Some(game), is_labelled: true, ..reader.written })
}

impl Reader {
    fn take_bracket(&mut self, bracket: &str) -> Result<(), LinkError> {
        if bracket == "(" {
            self.branches.push(self.turns.len());
            return if self.is_over { Err(LinkError::TwoGames) } else { Ok(()) };
        }
        if std::mem::take(&mut self.is_new_line) {
            self.written.branch(self.turns.clone())?;
        }
        self.turns.truncate(self.branches.pop().unwrap_or(0));
        self.is_over = self.branches.is_empty();
        Ok(())
    }

    fn take_property(&mut self, property: &str, value: &str) -> Result<(), LinkError> {
        let turn = self.turns.len();
        match property {
            "gm" if value != FIVE_IN_A_ROW => {
                let value = excerpt(value);
                return Err(LinkError::Value { key: "GM", value, expected: FIVE_IN_A_ROW });
            }
            "sz" => self.size = Some(value.into()),
            "pl" if turn == 0 => self.first = Some(side(value)),
            "ab" | "aw" if turn == 0 && self.written.lines.is_empty() => {
                self.set_up.push(format!("{}{}", side(property).name(), square(value)))
            }
            "ab" | "aw" | "ae" => return Err(LinkError::SetUpInPlay(turn + 1)),
            "b" | "w" => {
                let first = *self.first.get_or_insert(side(property));
                if (side(property) == first) != turn.is_multiple_of(2) {
                    return Err(LinkError::OutOfTurn(turn + 1));
                }
                self.turns.push(square(value));
                self.is_new_line = true;
            }
            _ => {}
        }
        Ok(())
    }
}

fn side(colour: &str) -> Mark {
    if colour.ends_with('b') { Mark::X } else { Mark::O }
}

/// A value that is no square stays as it is, to be quoted.
fn square(value: &str) -> String {
    match value.as_bytes() {
        &[column @ b'a'..=b'z', row @ b'a'..=b'z'] => name(column - b'`', row - b'`'),
        _ => format!("[{value}]"),
    }
}
