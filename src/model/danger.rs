use crate::game::{Mark, Position, Square};

/// What the side to move can do to the other, and from where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Danger {
    Win(Square),
    Fork(Square),
}

impl Danger {
    pub fn from_side(position: &Position, side: Mark) -> Option<Self> {
        let fork = || position.forks(side).first().map(Self::Fork);
        position.winning_moves(side).first().map(Self::Win).or_else(fork)
    }

    /// What the other side could do once `square` is played.
    pub fn after(position: &Position, square: Square) -> Option<Self> {
        Self::from_side(&position.after(square), position.to_move().other())
    }
}
