use tricky_tic_tac_toe::game::{Rules, Square};
use tricky_tic_tac_toe::notation::Players;

use super::{Estimate, Question};

/// Something that the person or an effect asks of the session.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(Square),
    Type(String),
    /// The machine's move, in answer to the job with this ticket.
    Reply(Ticket, Square),
    /// The search's answer to this question.
    Answer(Question, Estimate),
    WorkerFailed,
    NewGame,
    Undo,
    Redo,
    SetPlayers(Players),
    SetRules(Rules),
    SetHints(bool),
    OpenLink(String),
    Review,
    /// Shows the reviewed game after this many turns.
    ReviewAt(usize),
    /// Takes up the reviewed game just before the turn shown.
    TryAgain,
    ShowPastGames,
    /// Reviews the past game with this id.
    ReviewPast(u32),
    /// Puts the past game with this id back on the board.
    Resume(u32),
    AskToResetScore,
    ResetScore,
    /// An effect sends the link, and answers with one of the next two.
    SendLink(Channel),
    LinkCopied,
    ShowLink,
    CloseDialog,
    DismissProblem,
    /// Changes nothing, but has the effects look again.
    Refresh,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Channel {
    Clipboard,
    ShareSheet,
}

impl Action {
    /// Whether the person has moved on, so that old messages should go.
    pub(super) fn is_a_fresh_request(&self) -> bool {
        self.may_change_the_save() && !matches!(self, Self::Reply(..))
    }

    pub fn may_change_the_save(&self) -> bool {
        !matches!(
            self,
            Self::Answer(..) | Self::WorkerFailed | Self::DismissProblem | Self::Refresh
        )
    }
}

/// Names one state of the game. An answer with an old ticket is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ticket(u32);

impl Ticket {
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}
