//! Ultimate as bit boards. A small board is nine bits, and so is the large one.

use crate::game::{Mark, Position, Square, ultimate};

pub const FULL: u16 = 0o777;
const LINES: [u16; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
/// The `target` of a mover who may play in any open board.
pub const ANYWHERE: u8 = 9;

/// For each set of marks, the places that would complete a line. Bit 9 says that one is complete.
static COMPLETIONS: [u16; 512] = {
    let (mut table, mut index) = ([0; 512], 0);
    while index < 512 * LINES.len() {
        let (marks, line) = (index / LINES.len(), LINES[index % LINES.len()]);
        let lacking = line & !(marks as u16);
        table[marks] |= match lacking.count_ones() {
            0 => 1 << 9,
            1 => lacking,
            _ => 0,
        };
        index += 1;
    }
    table
};

pub fn completions(marks: u16) -> u16 {
    COMPLETIONS[usize::from(marks & FULL)] & FULL
}

pub fn has_line(marks: u16) -> bool {
    COMPLETIONS[usize::from(marks & FULL)] > FULL
}

/// The numbers of a mask's bits.
pub fn places(mut mask: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = mask.trailing_zeros() as u8;
        mask &= mask.checked_sub(1)?;
        Some(lowest)
    })
}

/// A small board and a place in it, each numbered in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Move {
    pub board: u8,
    pub place: u8,
}

impl Move {
    pub fn of(square: Square) -> Self {
        Self {
            board: ultimate::board_of(square).place(),
            place: ultimate::place_of(square).place(),
        }
    }

    pub fn square(self) -> Square {
        ultimate::square_in(Square::at_place(self.board), Square::at_place(self.place))
    }
}

/// Its arrays are by side: X is 0, and O is 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Board {
    pub cells: [[u16; 9]; 2],
    pub won: [u16; 2],
    pub closed: u16,
    pub target: u8,
    pub mover: u8,
    marks_hash: u64,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let target = position.board_to_play().map_or(ANYWHERE, Square::place);
        let mut board = Self { target, mover: position.to_move() as u8, ..Self::default() };
        for side in Mark::BOTH {
            for square in position.marks(side) {
                board.put(side as usize, Move::of(square));
            }
        }
        board
    }

    /// The same position, with its places moved by one of the board's symmetries.
    pub fn mapped(&self, map: &[u8; 9]) -> Self {
        let moved =
            |mask: u16| places(mask).fold(0, |all, place| all | 1 << map[usize::from(place)]);
        let mut cells = [[0; 9]; 2];
        for (from, &to) in map.iter().enumerate() {
            (0..2).for_each(|side| cells[side][usize::from(to)] = moved(self.cells[side][from]));
        }
        let target = map.get(usize::from(self.target)).copied().unwrap_or(ANYWHERE);
        Self { cells, won: self.won.map(moved), closed: moved(self.closed), target, ..*self }
    }

    pub fn play(&mut self, chosen: Move) {
        self.put(self.side(), chosen);
        self.target = if self.closed >> chosen.place & 1 == 1 { ANYWHERE } else { chosen.place };
        self.mover ^= 1;
    }

    /// Takes away the mark that is at `struck`, in a board that is open.
    pub fn clear(&mut self, struck: Move) {
        let side = self.cells[1][usize::from(struck.board)] >> struck.place & 1;
        self.toggle(side.into(), struck);
    }

    /// The mover's index in the arrays.
    pub fn side(&self) -> usize {
        usize::from(self.mover & 1)
    }

    pub fn hash(&self) -> u64 {
        self.marks_hash ^ key(200 + 2 * u64::from(self.target) + u64::from(self.mover))
    }

    pub fn occupied(&self, board: u8) -> u16 {
        self.cells[0][usize::from(board)] | self.cells[1][usize::from(board)]
    }

    /// The places where `side` would win this small board.
    pub fn threats(&self, side: usize, board: u8) -> u16 {
        completions(self.cells[side][usize::from(board)]) & !self.occupied(board)
    }

    pub fn moves(self) -> impl Iterator<Item = Move> {
        places(self.reach()).flat_map(move |board| {
            places(FULL & !self.occupied(board)).map(move |place| Move { board, place })
        })
    }

    /// For the mover, if the game is over: 1, 0 or -1.
    pub fn result(&self, counts_boards: bool) -> Option<i32> {
        let [own, rival] = [self.won[self.side()], self.won[1 - self.side()]];
        if has_line(rival) {
            return Some(-1);
        }
        let lead = || (own.count_ones() as i32 - rival.count_ones() as i32).signum();
        (self.closed == FULL).then(|| if counts_boards { lead() } else { 0 })
    }

    /// Whether the mover can complete a line of boards at once.
    pub fn can_win(&self) -> bool {
        let deciding = completions(self.won[self.side()]) & self.reach();
        places(deciding).any(|board| self.threats(self.side(), board) != 0)
    }

    fn reach(&self) -> u16 {
        if self.target == ANYWHERE { FULL & !self.closed } else { 1 << self.target }
    }

    fn put(&mut self, side: usize, chosen: Move) {
        self.toggle(side, chosen);
        let is_won = has_line(self.cells[side][usize::from(chosen.board)]);
        self.won[side] |= u16::from(is_won) << chosen.board;
        self.closed |= u16::from(is_won || self.occupied(chosen.board) == FULL) << chosen.board;
    }

    fn toggle(&mut self, side: usize, Move { board, place }: Move) {
        self.cells[side][usize::from(board)] ^= 1 << place;
        self.marks_hash ^= key(1 + 81 * side as u64 + u64::from(9 * board + place));
    }
}

/// A Zobrist key, computed and not stored.
fn key(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 32
}
