use super::history::Location;
use crate::machine::question::Question;
use crate::model::saved::Change;
use crate::model::{Action, Channel, Sound, Ticket};
use crate::remote::Command;

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Answered by `Action::Answered`.
    AskEngine(Ticket, Question),
    StopEngine,
    /// Sends the action after so many ms.
    Wait(u32, Box<Action>),
    /// All of one action's changes. Answered by `saved::Action::Used`.
    Store(Vec<Change>),
    /// Asks the browser not to clear the site's storage.
    Persist,
    /// Brings the address and the history up to date.
    Locate(Location),
    /// These two are answered by `Action::Sent` or `Action::NotSent`.
    Copy(String),
    Send {
        channel: Channel,
        text: String,
        link: String,
    },
    /// Offers this text as a backup file.
    Download(String),
    Sound(Sound),
    /// The typed move has been taken.
    ClearField,
    FocusField,
    /// Answered by `Action::Puzzles`.
    FetchPuzzles,
    /// Answered by `remote::Action::RelaysChecked`.
    FetchRelays,
    TellRemote(Command),
}
