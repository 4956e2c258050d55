//! The classic game as nine bytes, for referees that share no code with the library.

use tricky_tic_tac_toe::game::{Mark, Position, Rules, Square, SquareSet};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// X is 1, O is -1, and an empty square is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Plain {
    pub cells: [i8; 9],
    pub mover: i8,
}

pub const EMPTY: Plain = Plain { cells: [0; 9], mover: 1 };

pub fn square_at(place: usize) -> Square {
    Square::new(place as u8 / 3, place as u8 % 3).unwrap()
}

pub fn place_of(square: Square) -> usize {
    (3 * square.row() + square.column()).into()
}

impl Plain {
    pub fn of(position: &Position) -> Self {
        let sign = |side| if side == Mark::X { 1 } else { -1 };
        let cells = std::array::from_fn(|at| position.mark_at(square_at(at)).map_or(0, sign));
        Self { cells, mover: sign(position.to_move()) }
    }

    pub fn position(self) -> Position {
        let marks = |side| -> SquareSet {
            (0..9).filter(|&at| self.cells[at] == side).map(square_at).collect()
        };
        let mover = if self.mover == 1 { Mark::X } else { Mark::O };
        Position::with_marks(Rules::default(), marks(1), marks(-1), mover).unwrap()
    }

    /// The winner, or 0 for a draw.
    pub fn result(self) -> Option<i8> {
        let has_line = |&side: &i8| LINES.iter().any(|it| it.map(|at| self.cells[at]) == [side; 3]);
        [1, -1].into_iter().find(has_line).or((!self.cells.contains(&0)).then_some(0))
    }

    pub fn moves(self) -> Vec<usize> {
        let goes_on = self.result().is_none();
        (0..9).filter(|&at| goes_on && self.cells[at] == 0).collect()
    }

    pub fn after(mut self, at: usize) -> Self {
        self.cells[at] = self.mover;
        self.passed()
    }

    pub fn passed(self) -> Self {
        Self { mover: -self.mover, ..self }
    }

    /// The lines in which the mover has so many marks, and the other side none.
    pub fn open_lines(self, marks: i8) -> impl Iterator<Item = [usize; 3]> {
        LINES.into_iter().filter(move |line| {
            let cells = line.map(|at| self.cells[at] * self.mover);
            !cells.contains(&-1) && cells.iter().sum::<i8>() == marks
        })
    }

    /// The empty squares of those lines.
    pub fn extending(self, marks: i8) -> Vec<usize> {
        let mut moves = self.moves();
        moves.retain(|at| self.open_lines(marks).any(|line| line.contains(at)));
        moves
    }
}
