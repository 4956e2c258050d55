use serde::{Deserialize, Serialize};

use crate::game::Rules;
use crate::notation::{GameId, Invitation, Players};

/// What is open over a screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    Invite,
    /// This room's invitation, to send.
    Invitation(GameId),
    /// An invitation that has come.
    Join(Box<Invitation>),
    /// The rooms.
    YourGames,
    /// Asks whether to start another game in the middle of a remote one.
    ConfirmSwitch(Switch),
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

/// Another game that the person has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Switch {
    NewGame,
    /// To so many wins.
    Match(u8),
    Rules(Rules),
    Players(Players),
}

impl Dialog {
    /// Whether it asks something that is answered once.
    pub fn is_confirmation(&self) -> bool {
        use Dialog::*;
        match self {
            Menu | Rules | HowToPlay | Opponents | Match | PastGames | Backup | YourGames
            | Invite | Invitation(_) | Join(_) | Address(_) => false,
            ConfirmDelete(_) | ConfirmReset | ConfirmSwitch(_) | ConfirmResign
            | ConfirmLeave(_) | ConfirmGiveSeat(_) | ConfirmDeleteRoom(_) | ConnectImported(_) => {
                true
            }
        }
    }
}
