use crate::machine::question::Answer;
use crate::model::Preference;
use crate::model::{Dialog, Ticket, analysis, learn, play, remote, saved};
use crate::notation::GameId;

/// Something that the person asks for, or that an effect reports.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(play::Action),
    Saved(saved::Action),
    Remote(remote::Action),
    Analysis(analysis::Action),
    Learn(learn::Action),

    // The rest concern several parts, or none.
    /// The visit begins, at an address with this query and fragment.
    Start(String),
    OpenLink(String),
    /// A typed move, or a pasted link or list of moves.
    Type(String),
    Prefer(Preference),
    /// Opens the game on the board, or a saved one, on the analysis board.
    Review(GameId),
    DeleteGame(GameId),
    DeleteRoom(GameId),
    /// The person does want another game in place of the remote one.
    Switch,
    Show(Option<Dialog>),
    /// Closes the dialog that offered this action, and does it.
    Choose(Box<Action>),
    /// The date has changed, which the clock that comes with it shows.
    NewDay,
    FocusField,
    Dismiss,
    SendLink(Channel),
    SwapLinks,
    Share {
        text: String,
        link: String,
    },
    Copy(String),
    Sent(Channel),
    /// The browser would not send this, so it is shown.
    NotSent(String),
    /// An engine's answer, or `None` if its worker failed.
    Answered(Ticket, Option<Answer>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Channel {
    Clipboard,
    /// The system's share sheet, where there is one.
    ShareSheet,
}

impl Action {
    /// The same action, chosen in a dialog that then closes.
    pub fn chosen(self) -> Self {
        Self::Choose(self.into())
    }
}
