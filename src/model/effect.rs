use super::saved::Change;
use super::{Action, Channel, Ticket};
use crate::game::{Events, Mark, Outcome};
use crate::machine::question::Question;
use crate::notation::{Players, Seat};
use crate::remote::Command;

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Answered by `Action::Answered`.
    AskEngine(Ticket, Question),
    StopEngine,
    /// Sends the action after so many ms.
    Wait(u32, Box<Action>),
    Store(Change),
    /// Asks the browser not to clear the site's storage.
    Persist,
    /// The address's fragment, which may be empty.
    ShowAddress(String),
    /// Answered by `Action::Sent`, or by the sheet that shows the address.
    Send {
        channel: Channel,
        text: String,
        link: String,
    },
    /// Offers this text as a backup file.
    Download(String),
    Play(Sound),
    /// The typed move has been taken.
    ClearField,
    FocusField,
    TellRemote(Command),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Mark(Mark),
    Strike,
    Win,
    Loss,
    Draw,
}

impl Sound {
    /// The sounds of a turn, in order.
    pub fn of(events: Events, players: Players) -> impl Iterator<Item = Self> {
        let result = events.ended.map(|outcome| match outcome {
            Outcome::Draw => Self::Draw,
            Outcome::Won(winner) if players.seat(winner) == Seat::Here => Self::Win,
            Outcome::Won(_) => Self::Loss,
        });
        [Some(Self::Mark(events.mover)), events.struck.map(|_| Self::Strike), result]
            .into_iter()
            .flatten()
    }
}
