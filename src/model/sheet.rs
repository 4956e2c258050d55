use crate::notation::GameId;

/// What is open over the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    /// The choice of game and board.
    Rules,
    HowToPlay,
    Opponents,
    PastGames,
    ConfirmDelete(GameId),
    ConfirmReset,
    Backup,
    Analysis,
    /// Puzzles and lessons, opened by this link or by none.
    Learn(String),
    Invite,
    /// An invitation to send.
    Invitation(String),
    /// An invitation that has come.
    Join(String),
    /// An address to copy by hand.
    Address(String),
}
