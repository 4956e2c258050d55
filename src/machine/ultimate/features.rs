//! What the network sees of a board.

use super::board::{ANYWHERE, Board, FULL, completions, has_line};
use crate::game::{Rules, Tiebreak, Variant};

/// A small board has this many features for each side.
const PER_SIDE: usize = 24;
const PER_BOARD: usize = 2 * PER_SIDE;
/// One row of weights for each feature, and then one for each kind of target.
pub const ROWS: usize = 9 * PER_BOARD + 4 * 9 + 1;
const PHASES: usize = 4;
/// One set of output weights for each phase of each kind of game.
pub const HEADS: usize = 4 * PHASES;

/// One bit for each feature of a small board: X's, and above them O's.
pub fn of_small_board(board: &Board, small: u8) -> u64 {
    let of_side = |side: usize| {
        if board.closed >> small & 1 == 1 {
            let is_drawn = (board.won[0] | board.won[1]) >> small & 1 == 0;
            return u64::from(board.won[side] >> small & 1) << 18 | u64::from(is_drawn) << 19;
        }
        let threats = board.threats(side, small);
        let decides_game = completions(board.won[side]) >> small & 1 == 1;
        let is_out_of_reach = !has_line(FULL & !board.cells[1 - side][usize::from(small)]);
        u64::from(board.cells[side][usize::from(small)])
            | u64::from(threats) << 9
            | u64::from(threats != 0) << 20
            | u64::from(decides_game) << 21
            | u64::from(decides_game && threats != 0) << 22
            | u64::from(is_out_of_reach) << 23
    };
    of_side(0) | of_side(1) << PER_SIDE
}

/// For each of these features of a small board: its row as X sees it, and as O does.
pub fn rows(small: u8, mut features: u64) -> impl Iterator<Item = [usize; 2]> {
    std::iter::from_fn(move || {
        let bit = features.trailing_zeros() as usize;
        features &= features.checked_sub(1)?;
        let swapped = if bit < PER_SIDE { bit + PER_SIDE } else { bit - PER_SIDE };
        Some([bit, swapped].map(|bit| usize::from(small) * PER_BOARD + bit))
    })
}

/// The row for where the mover must play, and who could win that board.
pub fn target_row(board: &Board) -> usize {
    if board.target == ANYWHERE {
        return ROWS - 1;
    }
    let threatens = |side| usize::from(board.threats(side, board.target) != 0);
    9 * PER_BOARD
        + 4 * usize::from(board.target)
        + 2 * threatens(board.side())
        + threatens(1 - board.side())
}

pub fn counts_boards(rules: Rules) -> bool {
    rules.variant() == Variant::Ultimate(Tiebreak::Boards)
}

/// The first of the heads for these rules.
pub fn first_head(rules: Rules) -> usize {
    PHASES * (2 * usize::from(rules.tricky().is_some()) + usize::from(counts_boards(rules)))
}

pub fn phase(board: &Board) -> usize {
    [0, 1, 1, 2, 2, 3, 3, 3, 3, 3][board.closed.count_ones() as usize]
}
