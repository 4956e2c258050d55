use super::analysis;
use super::remote;
use super::saved;
use super::{Preference, Sheet, Ticket};
use crate::game::{Rules, Square};
use crate::machine::question::Answer;
use crate::model::learn;
use crate::notation::{GameId, Players};

/// Something that the person asks for, or that an effect reports.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The visit begins, at an address with this query and fragment.
    Start(String),
    OpenLink(String),
    NewGame,
    /// A new game in which, between friends, the other one starts.
    PlayAgain,
    SetPlayers(Players),
    SetRules(Rules),
    /// Closes the sheet that offered this action, and does it.
    Choose(Box<Action>),
    /// Puts a kept game back on the board.
    Resume(GameId),
    /// Starts a second try from a kept game, after so many of its turns.
    TryAgain(GameId, usize),

    Play(Square),
    Type(String),
    /// Undoes a move on this square, if it has only just been played.
    TakeBack(Square),
    Undo,
    Redo,
    /// Fills the board, once no line can be made.
    FinishDraw,

    Prefer(Preference),
    Show(Option<Sheet>),
    FocusField,
    ResetScore,
    Dismiss,
    /// Puts away a game's first explanation.
    Understood,
    SendLink(Channel),

    Remote(remote::Action),
    SwapLinks,

    Sent(Channel),
    /// An engine's answer, or `None` if its worker failed.
    Answered(Ticket, Option<Answer>),
    Waited(Ticket),
    Saved(saved::Action),
    /// Changes nothing, but has the browser catch up.
    Refresh,

    Analysis(analysis::Action),
    Learn(learn::Action),
    Share {
        text: String,
        link: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Channel {
    Clipboard,
    /// The system's share sheet, where there is one.
    ShareSheet,
}

impl Action {
    /// Whether the person has moved on, so that old messages should go.
    pub(super) fn is_a_request(&self) -> bool {
        !matches!(
            self,
            Self::Start(_)
                | Self::Remote(remote::Action::Updated(_) | remote::Action::RelaysChecked(_))
                | Self::Sent(_)
                | Self::Answered(..)
                | Self::Waited(_)
                | Self::Learn(learn::Action::Paused(_) | learn::Action::Loaded(_))
                | Self::Saved(saved::Action::Read(_) | saved::Action::Used(_))
                | Self::Refresh
        )
    }
}
