use crate::notation::GameId;

/// What is open over the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    /// The choice of game and board.
    Rules,
    HowToPlay,
    Opponents,
    /// Sets up a match between two people.
    Match,
    PastGames,
    ConfirmDelete(GameId),
    ConfirmReset,
    Backup,
    Analysis,
    /// Puzzles and lessons, opened by this link or by none.
    Learn(String),
    Invite,
    /// This room's invitation, to send.
    Invitation(GameId),
    /// An invitation that has come.
    Join(String),
    /// The rooms.
    YourGames,
    /// Asks whether to start another game in the middle of a remote one.
    ConfirmSwitch,
    ConfirmResign,
    // These three name a room.
    ConfirmLeave(GameId),
    ConfirmGiveSeat(GameId),
    ConfirmDeleteRoom(GameId),
    /// Asks before a backup's rooms connect. The person may be opening one of them.
    ConnectImported(Option<GameId>),
    /// An address to copy by hand.
    Address(String),
}
