use tricky_tic_tac_toe::game::{Position, Square, Variant};

/// The same for positions that differ only by a turn or a flip of the board, or by swapping sides.
pub fn class(position: &Position) -> Vec<(bool, u8, u8)> {
    let (setup, last) = (position.setup(), position.rules().size() - 1);
    let oriented = |flips: u8| {
        let moved = |is_own: bool, square: Square| {
            let flipped = |at: u8, bit: u8| if flips & bit == 0 { at } else { last - at };
            let (row, column) = (flipped(square.row(), 1), flipped(square.column(), 2));
            if flips & 4 == 0 { (is_own, row, column) } else { (is_own, column, row) }
        };
        let mut marks =
            Vec::from_iter(setup.marks.iter().map(|&(side, at)| moved(side == setup.first, at)));
        // Only in vanishing does the order of a side's marks matter.
        match position.rules().variant() {
            Variant::Vanishing => marks.sort_by_key(|&(is_own, ..)| is_own),
            _ => marks.sort_unstable(),
        }
        marks
    };
    (0..8).map(oriented).min().unwrap_or_default()
}
