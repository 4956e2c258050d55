use std::fmt;

use super::{Position, Square};

impl Position {
    /// The marks, drawn with their columns' letters and their rows' numbers.
    pub fn diagram(&self) -> impl fmt::Display {
        fmt::from_fn(|f| self.draw(f))
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.rules().size();
        let margin = size.to_string().len();
        let is_divided = |at: u8| self.rules().variant().has_small_boards() && matches!(at, 3 | 6);
        write!(f, "{:margin$}", "")?;
        for column in 0..size {
            let gap = if is_divided(column) { "   " } else { " " };
            write!(f, "{gap}{}", char::from(b'a' + column))?;
        }
        for row in 0..size {
            if is_divided(row) {
                f.write_str("\n  ------+-------+------")?;
            }
            write!(f, "\n{:margin$}", row + 1)?;
            for column in 0..size {
                f.write_str(if is_divided(column) { " | " } else { " " })?;
                match self.mark_at(Square::at(row, column)) {
                    Some(mark) => write!(f, "{mark}")?,
                    None => f.write_str(".")?,
                }
            }
        }
        Ok(())
    }
}
