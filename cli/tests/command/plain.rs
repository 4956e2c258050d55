//! Tic-tac-toe on nine bytes, with none of the product's code: the truth that verdicts are held to.

use std::collections::HashMap;
use std::sync::LazyLock;

/// In reading order: `x`, `o` or `.`.
pub type Board = [u8; 9];
pub const EMPTY: Board = [b'.'; 9];

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// What each board that a game can reach is worth to its mover.
static VALUES: LazyLock<HashMap<Board, i8>> = LazyLock::new(|| {
    fn value(board: Board, known: &mut HashMap<Board, i8>) -> i8 {
        if !known.contains_key(&board) {
            let best = free(board).into_iter().map(|it| -value(after(board, it), known)).max();
            known.insert(board, best.unwrap_or(-i8::from(winner(board).is_some())));
        }
        known[&board]
    }
    let mut known = HashMap::new();
    value(EMPTY, &mut known);
    known
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    First,
    Random,
    Builder,
    Unbeaten,
}

impl Step {
    pub const ALL: [Self; 4] = [Self::First, Self::Random, Self::Builder, Self::Unbeaten];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The squares among which a correct bot chooses.
    pub fn answers(self, board: Board) -> Vec<usize> {
        let (me, free) = (mover(board), free(board));
        let such = |test: &dyn Fn(usize) -> bool| {
            Vec::from_iter(free.iter().copied().filter(|&it| test(it)))
        };
        let joins = |mark: u8, others: usize| {
            such(&|square| {
                let count =
                    |line: &[usize; 3], sign| line.iter().filter(|&&it| board[it] == sign).count();
                let mut lines = LINES.iter().filter(|line| line.contains(&square));
                lines.any(|line| count(line, mark) == others && count(line, b'.') == 3 - others)
            })
        };
        match self {
            Self::First => vec![free[0]],
            Self::Random => free,
            Self::Builder => {
                let choices = [joins(me, 2), joins(b'x' + b'o' - me, 2), joins(me, 1)];
                choices.into_iter().find(|it| !it.is_empty()).unwrap_or(free)
            }
            Self::Unbeaten => such(&|it| -VALUES[&after(board, it)] == VALUES[&board]),
        }
    }
}

/// Every board of an unfinished game, in one order.
pub fn boards() -> Vec<Board> {
    let mut boards = Vec::from_iter(VALUES.keys().copied().filter(|&it| !free(it).is_empty()));
    boards.sort();
    boards
}

pub fn winner(board: Board) -> Option<u8> {
    let owners = LINES.iter().map(|line| line.map(|it| board[it]));
    owners.filter(|&[a, b, c]| a == b && b == c).map(|[a, ..]| a).find(|&it| it != b'.')
}

pub fn mover(board: Board) -> u8 {
    if board.iter().filter(|&&it| it == b'.').count() % 2 == 1 { b'x' } else { b'o' }
}

/// None, once the game is over.
pub fn free(board: Board) -> Vec<usize> {
    let is_won = winner(board).is_some();
    (0..9).filter(|&it| !is_won && board[it] == b'.').collect()
}

pub fn after(mut board: Board, square: usize) -> Board {
    board[square] = mover(board);
    board
}
