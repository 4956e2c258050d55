//! Ultimate's nine small boards. Each is named by its place, from `a1` to `c3`.

use std::cmp::Ordering;

use super::{ByMark, Mark, Outcome, Rules, Square, SquareSet, Tiebreak};

/// Which small boards are decided, and where play goes next. In other games it stays empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct SmallBoards {
    pub won: ByMark<SquareSet>,
    /// Won, or full.
    pub closed: SquareSet,
    pub into: Option<Square>,
}

impl SmallBoards {
    pub fn open(self) -> SquareSet {
        Rules::default().squares() - self.closed
    }

    pub fn playable(self) -> SquareSet {
        self.into.map_or(self.open(), |board| SquareSet::EMPTY.with(board))
    }

    /// Every square of the boards that the mover may play in.
    pub fn reach(self) -> SquareSet {
        self.playable().iter().fold(SquareSet::EMPTY, |all, board| all | squares_of(board))
    }

    /// A player sent to a closed board may play in any open one.
    pub fn send_to(&mut self, board: Option<Square>) {
        self.into = board.filter(|&board| self.open().contains(board));
    }

    pub fn award(&mut self, board: Square, side: Mark) {
        self.won[side] = self.won[side].with(board);
        self.closed = self.closed.with(board);
    }

    /// The result once every board is closed, with no line of them.
    pub fn outcome_with_no_line(self, tiebreak: Tiebreak) -> Option<Outcome> {
        self.open().is_empty().then(|| match (tiebreak, self.won.x.len().cmp(&self.won.o.len())) {
            (Tiebreak::Boards, Ordering::Greater) => Outcome::Won(Mark::X),
            (Tiebreak::Boards, Ordering::Less) => Outcome::Won(Mark::O),
            _ => Outcome::Draw,
        })
    }
}

/// The small board that holds `square`.
pub(crate) fn board_of(square: Square) -> Square {
    Square::at(square.row() / 3, square.column() / 3)
}

/// Where `square` lies within its small board, which names the board that it sends to.
pub(crate) fn place_of(square: Square) -> Square {
    Square::at(square.row() % 3, square.column() % 3)
}

pub(crate) const fn square_in(board: Square, place: Square) -> Square {
    Square::at(3 * board.row() + place.row(), 3 * board.column() + place.column())
}

pub(crate) fn squares_of(board: Square) -> SquareSet {
    static BOARDS: [SquareSet; 9] = {
        let (mut boards, mut place) = ([SquareSet::EMPTY; 9], 0);
        while place < 9 {
            let corner = square_in(Square::at_place(place), Square::A1);
            boards[place as usize] = SquareSet::block(corner, 3);
            place += 1;
        }
        boards
    };
    BOARDS[usize::from(board.place())]
}
