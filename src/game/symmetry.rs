use super::{Position, Square};

/// One of the eight ways to turn or flip a board. No game's rules can tell them apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    /// Rows then become columns.
    transposes: bool,
}

impl Symmetry {
    /// The first changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|it| Self {
            flips_rows: it & 1 > 0,
            flips_columns: it & 2 > 0,
            transposes: it & 4 > 0,
        })
    }

    /// The one that undoes it.
    pub fn inverse(self) -> Self {
        if !self.transposes {
            return self;
        }
        Self { flips_rows: self.flips_columns, flips_columns: self.flips_rows, ..self }
    }

    /// Where `square` goes, on a board of this size.
    pub fn square(self, square: Square, size: u8) -> Square {
        let flipped = |at: u8, flips: bool| if flips { size - 1 - at } else { at };
        let (row, column) =
            (flipped(square.row(), self.flips_rows), flipped(square.column(), self.flips_columns));
        if self.transposes { Square::at(column, row) } else { Square::at(row, column) }
    }

    /// The same marks, each where it goes.
    pub fn position(self, position: &Position) -> Position {
        let mut setup = position.setup();
        for (_, square) in &mut setup.marks {
            *square = self.square(*square, setup.rules.size());
        }
        setup.into = setup.into.map(|board| self.square(board, 3));
        Position::set_up(&setup).expect("a position's image is a position")
    }
}
