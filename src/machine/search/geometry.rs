//! Where each square lies on its four lines, and which squares are near it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::game::{DIRECTIONS, Rules, STRIDE, Square, SquareSet};

/// Room for every square's index. A power of two makes bounds checks free.
pub const SQUARES: usize = (STRIDE as usize).pow(2);
/// The largest board's rows, columns and diagonals.
pub const LINES: usize = 6 * Rules::MAX_SIZE as usize - 2;
/// How many ways two squares can lie: see [`Geometry::offsets`].
pub const OFFSETS: usize = 16;

/// How a square's index changes with one step in each direction.
pub const STEPS: [usize; 4] = [1, STRIDE as usize, STRIDE as usize + 1, STRIDE as usize - 1];

pub struct Geometry {
    /// For each direction, the square's line and its place along it.
    pub places: [[(u8, u8); 4]; SQUARES],
    /// The squares worth trying once this one is marked.
    pub near: [SquareSet; SQUARES],
    /// The squares that can share a winning line with this one.
    pub in_line: [SquareSet; SQUARES],
    /// How two squares lie, whatever the board's orientation. 0 is far apart.
    pub offsets: [[u8; SQUARES]; SQUARES],
    /// The Zobrist key of each side's mark.
    pub keys: [[u64; 2]; SQUARES],
}

impl Geometry {
    pub fn new() -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut geometry = Self {
            places: [[(0, 0); 4]; SQUARES],
            near: [SquareSet::EMPTY; SQUARES],
            in_line: [SquareSet::EMPTY; SQUARES],
            offsets: [[0; SQUARES]; SQUARES],
            keys: [(); SQUARES].map(|()| [rng.next_u64(), rng.next_u64()]),
        };
        const SIZE: u8 = Rules::MAX_SIZE;
        let squares = (0..SIZE * SIZE).map(|count| Square::at(count / SIZE, count % SIZE));
        for square in squares.clone() {
            let (at, row, column) = (square.index(), square.row(), square.column());
            geometry.places[at] = [
                (row, column),
                (SIZE + column, row),
                (3 * SIZE - 1 + column - row, row),
                (4 * SIZE - 1 + column + row, row),
            ];
            geometry.near[at] = along_lines(square, 3);
            geometry.in_line[at] = along_lines(square, 4);
            for other in squares.clone() {
                let (rows, columns) = (row.abs_diff(other.row()), column.abs_diff(other.column()));
                let (long, short) = (rows.max(columns), rows.min(columns));
                if long <= 2 {
                    geometry.near[at] = geometry.near[at].with(other);
                }
                if long <= 4 {
                    geometry.offsets[at][other.index()] = 1 + long * (long + 1) / 2 + short;
                }
            }
        }
        geometry
    }
}

fn along_lines(square: Square, reach: i8) -> SquareSet {
    let line = |(rows, columns): (i8, i8)| {
        (-reach..=reach).filter_map(move |step| square.offset(rows * step, columns * step))
    };
    DIRECTIONS.into_iter().flat_map(line).collect()
}
