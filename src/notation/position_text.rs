//! A position, as a diagram and a caption. The caption is a link's keys, for all that a diagram
//! cannot show, and is left out where the diagram tells the whole position.

use std::fmt;
use std::str::FromStr;

use super::rules_text::pairs_of;
use super::{Link, TextError};
use crate::game::{ByMark, Mark, Position, Rules, Square};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.diagram())?;
        let (rules, mover) = (self.rules(), self.to_move());
        let usual_rules = Rules::new(rules.size(), rules.size().min(Rules::MAX_LINE));
        let counts = ByMark::from_fn(|side| self.marks(side).len());
        if usual_rules == Ok(rules) && usual_mover(counts) == mover {
            return Ok(());
        }
        write!(f, "\n{rules}&first={}", mover.name())?;
        // `from` lists each side's marks by age, which matters only where they vanish.
        let keys: &[&str] = if rules.variant().marks_vanish() { &["from"] } else { &["into"] };
        pairs_of(self, keys).iter().try_for_each(|pair| write!(f, "&{pair}"))
    }
}

impl FromStr for Position {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let mut diagram = Vec::from_iter(text.lines().map(str::trim).filter(|it| !it.is_empty()));
        if diagram.len() <= 1 {
            return Ok(*Link::parse_strict(text)?.record.position());
        }
        let caption = diagram.pop_if(|line| line.contains('=')).unwrap_or_default();
        // Of two values for a key the later counts, so the caption overrides the diagram.
        let link = Link::parse_strict(&format!("{}&{caption}", keys_shown(&diagram)))?;
        let position = *link.record.position();
        check_drawing(&diagram, &position)?;
        Ok(position)
    }
}

fn usual_mover(marks: ByMark<usize>) -> Mark {
    if marks.x > marks.o { Mark::O } else { Mark::X }
}

/// The size, the marks and the usual mover, as a link's keys.
fn keys_shown(diagram: &[&str]) -> String {
    let rows = Vec::from_iter(diagram.iter().skip(1).filter(|line| !line.starts_with('-')));
    let (mut marks, mut counts) = (Vec::new(), ByMark::<usize>::default());
    for (row, line) in (0..Rules::MAX_SIZE).zip(&rows) {
        let cells = line.split_whitespace().skip(1).filter(|&cell| cell != "|");
        for (column, cell) in (0..Rules::MAX_SIZE).zip(cells) {
            if let Ok(side) = cell.parse::<Mark>() {
                marks.push(format!("{}{}", side.name(), Square::at(row, column)));
                counts[side] += 1;
            }
        }
    }
    format!("size={}&from={}&first={}", rows.len(), marks.join("."), usual_mover(counts))
}

/// Whether `diagram` is that of `position`, but for spacing and case.
fn check_drawing(diagram: &[&str], position: &Position) -> Result<(), TextError> {
    let words = |line: &str| Vec::from_iter(line.split_whitespace().map(str::to_ascii_lowercase));
    let drawn = position.diagram().to_string();
    let expected = Vec::from_iter(drawn.lines().map(str::trim));
    for at in 0..expected.len().max(diagram.len()) {
        let [given, expected] = [diagram, &expected].map(|it| it.get(at).copied().unwrap_or(""));
        if words(given) != words(expected) {
            return Err(TextError::Diagram { line: at + 1, expected: expected.into() });
        }
    }
    Ok(())
}
