use tricky_tic_tac_toe::game::{Rules, Square};
use tricky_tic_tac_toe::notation::Players;

/// Something that the person or an effect asks of the session.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(Square),
    Type(String),
    /// The machine's move, in answer to the job with this ticket.
    Reply(Ticket, Square),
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
    CloseDialog,
    DismissProblem,
}

impl Action {
    /// Whether the person has moved on, so that old messages should go.
    pub(super) fn is_a_fresh_request(&self) -> bool {
        !matches!(self, Self::Reply(..) | Self::DismissProblem)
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
