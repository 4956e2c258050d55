use serde::{Deserialize, Serialize};

use super::people::{Lineup, Pick};
use super::series::{Company, Series};
use super::term::Term;
use crate::game::{ByMark, Rules};
use crate::notation::{GameId, Invitation, Players};

/// What is open over a screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dialog {
    Menu,
    /// The choice of game and board.
    Rules,
    HowToPlay,
    /// What these words of the advice mean.
    Terms(Vec<Term>),
    Opponents,
    /// The two who are to play at this device. Nothing changes until they start.
    SameDevice(ByMark<Pick>),
    /// A page of the list of games, counted from 0: everyone's, or one company's.
    Games(Option<Company>, usize),
    Rename(Company),
    ConfirmDelete(GameId),
    ConfirmReset,
    /// Asks before the matchboxes forget all that they have learned.
    ConfirmForget,
    Backup,
    /// An invitation, or links by hand.
    FarAway,
    /// This room's invitation, to send.
    Invitation(GameId),
    /// An invitation that has come.
    Join(Box<Invitation>),
    /// Asks whether to start another game in the middle of a remote one, or of a match's.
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
    /// The address of what is under it, for a room to scan.
    QrCode,
}

/// Another game that the person has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Switch {
    NewGame,
    SameDevice(Lineup),
    ByLink(Option<Series>),
    Rules(Rules),
    Players(Players),
}

impl Dialog {
    /// Whether it asks something that is answered once.
    pub fn is_confirmation(&self) -> bool {
        use Dialog::*;
        match self {
            Menu | Rules | HowToPlay | Terms(_) | Opponents | SameDevice(_) | Games(..)
            | Rename(_) | Backup | FarAway | Invitation(_) | Join(_) | Address(_) | QrCode => false,
            ConfirmDelete(_) | ConfirmReset | ConfirmForget | ConfirmSwitch(_) | ConfirmResign
            | ConfirmLeave(_) | ConfirmGiveSeat(_) | ConfirmDeleteRoom(_) | ConnectImported(_) => {
                true
            }
        }
    }
}
