use super::history::HistoryEntry;
use crate::game::{ByMark, Square};
use crate::machine::Strength;
use crate::machine::question::Answer;
use crate::model::analysis::editor;
use crate::model::{
    Dialog, Name, PersonId, Pick, Preference, Switch, Ticket, analysis, learn, play, remote, saved,
    workshop,
};
use crate::notation::GameId;
use crate::notation::route::Route;

/// Something that the person asks for, or that an effect reports.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(play::Action),
    Saved(saved::Action),
    Remote(remote::Action),
    Analysis(analysis::Action),
    Editor(editor::Action),
    Learn(learn::Action),
    Workshop(workshop::Action),

    // These change where the player is.
    /// The page has loaded, at an entry of the history with this link and state.
    Start(String, Option<HistoryEntry>),
    /// The browser has moved to another entry, with this link and state.
    Arrive(String, Option<HistoryEntry>),
    Go(Box<Route>),
    /// Opens the game on the board, or a saved one, on the analysis board.
    Review(GameId),
    /// Opens the game on the board there, at this turn, counted from 0.
    ReviewTurn(usize),
    /// Puts a saved game on the board, and shows it.
    Continue(GameId),
    Show(Dialog),
    /// Changes what the open dialog holds. It is no step, so Back does not undo it.
    Revise(Dialog),
    Aim(Option<Square>),
    Back,
    /// Closes the dialogs or, if there are none, the screen.
    Close,
    /// Closes the dialog that offered this action, and does it.
    Choose(Box<Action>),
    /// Does this from a row of the dialog's list, which Back returns to.
    FromRow(usize, Box<Action>),

    // The rest concern several parts, or none.
    /// A typed move, or a pasted link or list of moves.
    Type(String),
    Prefer(Preference),
    /// Sets the rival's strength by hand.
    SetStrength(Strength),
    /// Starts a game at this device between these two, or a match to so many wins.
    Meet(ByMark<Pick>, Option<u8>),
    Rename(PersonId, Name),
    DeleteGame(GameId),
    DeleteRoom(GameId),
    /// The person does want this game in place of the one on the board.
    Switch(Switch),
    FocusField,
    Dismiss,
    /// Asks again for whatever did not download.
    Retry,
    SendLink(Channel),
    SwapLinks,
    /// Sends some text, which may be empty, and a link.
    Share(String, Box<Route>),
    Copy(String),
    Sent(Channel),
    /// The browser would not send this, so it is shown.
    NotSent(String),
    /// The page is running from an iPhone's home screen.
    ApartFromSafari,
    /// The date has changed, which the clock that comes with it shows.
    NewDay,
    /// The puzzles' text, unless it did not come.
    Puzzles(Option<String>),
    /// An engine's answer, or `None` if its worker failed.
    Answered(Ticket, Option<Answer>),
    /// The screen's pause is over.
    Paused(Ticket),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Channel {
    Clipboard,
    /// The system's share sheet, where there is one.
    ShareSheet,
    /// The clipboard has the link with no address before it, as the page is a file on this device.
    Code,
}

impl Action {
    pub fn go(route: impl Into<Route>) -> Self {
        Self::Go(route.into().into())
    }

    pub fn share(route: impl Into<Route>) -> Self {
        Self::Share(String::new(), route.into().into())
    }

    /// The same action, chosen in a dialog that then closes.
    pub fn chosen(self) -> Self {
        Self::Choose(self.into())
    }

    pub fn in_row(self, row: usize) -> Self {
        Self::FromRow(row, self.into())
    }
}
