use tricky_tic_tac_toe::game::{IllegalTurn, Square};
use tricky_tic_tac_toe::notation::{LinkError, MoveError};

/// Why the person's move was not played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Taken(Square),
    GameOver,
    MachineToMove,
}

impl From<IllegalTurn> for Refusal {
    fn from(cause: IllegalTurn) -> Self {
        match cause {
            IllegalTurn::Taken(square) => Self::Taken(square),
            _ => Self::GameOver,
        }
    }
}

/// A remark for the status. It lasts until the next action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Refused(Refusal),
    Undone,
    RulesWait,
    GameGoesOn,
}

/// Something for the alert.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Link(LinkError),
    Unreadable(MoveError),
    Refused(Refusal),
}
