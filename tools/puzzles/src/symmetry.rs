use tricky_tic_tac_toe::game::{Position, Square, Symmetry, Variant};

/// The same for positions that differ only by a turn or a flip of the board, or by swapping sides.
pub fn class(position: &Position) -> Vec<(bool, Square)> {
    let oriented = |symmetry: Symmetry| {
        let setup = symmetry.position(position).setup();
        let mut marks =
            Vec::from_iter(setup.marks.iter().map(|&(side, at)| (side == setup.first, at)));
        // Only in vanishing does the order of a side's marks matter.
        match position.rules().variant() {
            Variant::Vanishing => marks.sort_by_key(|&(is_own, ..)| is_own),
            _ => marks.sort_unstable(),
        }
        marks
    };
    Symmetry::all().map(oriented).min().unwrap_or_default()
}
