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
    /// An unfinished game has made way for a link.
    GameShelved,
    LinkCopied,
    /// Play has outgrown the limit on links.
    TooLongToSend,
}

/// Something for the alert.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Link(LinkError),
    Unreadable(MoveError),
    Refused(Refusal),
}

/// Why games are not being saved, or were not read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageProblem {
    Blocked,
    Full,
    NewerVersion,
    SetAside,
}

/// An alert that stays until it is dismissed, and then does not come back.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Warning {
    problem: Option<StorageProblem>,
    is_dismissed: bool,
}

impl Warning {
    pub fn shown(self) -> Option<StorageProblem> {
        self.problem.filter(|_| !self.is_dismissed)
    }

    /// Takes note of how reading or saving went. News of lost data outlasts a good save.
    pub fn report(&mut self, problem: Option<StorageProblem>) {
        let is_news = problem.is_some() || self.problem != Some(StorageProblem::SetAside);
        if is_news && problem != self.problem {
            *self = Self { problem, is_dismissed: false };
        }
    }

    pub(super) fn dismiss(&mut self) {
        self.is_dismissed = true;
    }
}
