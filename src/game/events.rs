use super::{Mark, Outcome, Square};

/// What happened in one turn, in the order that it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Events {
    /// Who moved.
    pub mover: Mark,
    /// The square marked.
    pub placed: Square,
    /// In vanishing, the mover's oldest mark, if it went.
    pub vanished: Option<Square>,
    /// In ultimate, the small board that the move won, if it did.
    pub board_won: Option<Square>,
    /// The square that lightning struck, if it did.
    pub struck: Option<Square>,
    /// The mark that the strike cleared, unless it missed.
    pub cleared: Option<Mark>,
    /// The result, if the turn ended the game.
    pub ended: Option<Outcome>,
}
