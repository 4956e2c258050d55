use crate::game::IllegalTurn;
use crate::notation::{LinkError, MoveError};

/// Why the person's move was not played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Illegal(IllegalTurn),
    NotYourTurn,
    /// The friend plays this side, by link.
    FriendsTurn,
}

/// A remark for the status. It lasts until the person's next request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Refused(Refusal),
    Undone,
    /// In a remote game, nothing can be asked until the strike has come, or the friend is answered.
    StrikeFirst,
    AnswerFirst,
    /// A link has come in which an earlier move is different.
    MoveChanged,
    /// A link has come whose line has since given way to another.
    OldLink,
    LinkCopied,
    /// Play has outgrown the limit on links.
    TooLongToSend,
    /// The page is a file on this device, so what was copied has to be pasted into the friend's.
    CodeCopied,
    Imported(Arrivals),
    /// The answer to a word that was typed at this time, in ms. The time lets a repeated
    /// answer be read out again.
    Answer(Query, u64),
}

/// A word that the move field answers. It is the same in every language.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Query {
    Board,
    Last,
    Help,
}

/// What a backup had that was new here.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arrivals {
    pub games: usize,
    pub has_scores: bool,
    pub has_puzzles: bool,
    /// Names, choices, seats or things made in the workshop.
    pub has_more: bool,
}

/// Something for the alert.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Link(LinkError),
    /// A link names a puzzle, counted from 0, that is past the end of its set.
    NoSuchPuzzle(usize),
    /// The text that was given for a bot is no link to one, or is a faulty link.
    NotABot(Option<LinkError>),
    Unreadable(MoveError),
    MoveList(LinkError),
    Refused(Refusal),
    /// A move was typed before the person's turn, which has now come.
    TypedEarly,
    /// The planner stands in for the engine, until that answers again.
    StandIn,
    /// The worker for remote play did not start.
    PartNotLoaded,
    /// The puzzles did not download.
    NoPuzzles,
    /// Some saved text could not be read.
    SetAside,
    /// Some saved text is from a later release.
    NewerData,
}

impl Problem {
    pub fn is_of_typing(&self) -> bool {
        matches!(
            self,
            Self::Unreadable(_) | Self::MoveList(_) | Self::Refused(_) | Self::TypedEarly
        )
    }

    /// News of the machine or of saved data stays until it is dismissed.
    pub fn ends_with_next_request(&self) -> bool {
        !matches!(self, Self::StandIn | Self::SetAside | Self::NewerData)
    }
}
