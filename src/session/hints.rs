use tricky_tic_tac_toe::game::{Position, Square};
use tricky_tic_tac_toe::machine::{MoveValue, Solution};

/// What playing one square is worth to the mover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub square: Square,
    pub is_best: bool,
    pub value: MoveValue,
}

/// A hint for every legal move, on a board that the solver covers.
pub fn exact_hints(position: &Position) -> Vec<Hint> {
    let Some(solution) = Solution::of(position.rules()) else { return Vec::new() };
    let best = solution.best_moves(position);
    let hint = |value: MoveValue| Hint {
        square: value.square,
        is_best: best.contains(value.square),
        value,
    };
    solution.moves(position).into_iter().map(hint).collect()
}
