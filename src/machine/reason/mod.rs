//! Why a move is good or bad, as data. Each holds on the board just after the move, before any
//! lightning, and can be checked from the rules alone. A [`Judge`](super::judge::Judge) gives them.

mod in_a_row;
mod shape;
mod ultimate;

#[doc(hidden)]
pub use in_a_row::standing_fork;
pub(crate) use shape::Prospects;
pub use shape::Shape;
pub(super) use ultimate::board_won;

use crate::game::{Outcome, Position, Square, SquareSet, Variant};

/// The most telling thing that a move does. Every move has one.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Merit {
    /// It wins the game.
    Wins,
    /// It ends the game, and not with a win.
    Ends,
    /// Whatever the other side replies, it loses at once or lets the mover win.
    Forks,
    /// The other side could have won on this square.
    Blocks,
    /// The other side had a fork at this square, and now has none.
    StopsFork(Square),
    /// The mover could win at this square next.
    Threatens(Square),
    /// With lines of four or five, it makes this shape. A plain four [threatens](Self::Threatens).
    Makes(Shape),
    /// The other side could have made this shape on this square, and now cannot.
    Prevents(Shape, Square),
    /// The mover could now make this shape on this square.
    Prepares(Shape, Square),
    /// In misère, it leaves the other side only these squares that make no line.
    LeavesSafe(SquareSet),
    /// In ultimate, it wins this small board.
    WinsBoard(Square),
    /// In ultimate, it wins a small board, and winning this one too would win the game.
    ThreatensGame(Square),
    /// In ultimate, it wins this small board, which would have won the game for the other side.
    BlocksGame(Square),
    /// In ultimate, each of these replies would lose, as it sends the mover to a win.
    Forbids(SquareSet),
    /// In ultimate, the other side could have won this small board on this square.
    SavesBoard(Square),
    /// In ultimate, the mover could now win its small board at this square.
    ThreatensBoard(Square),
    /// In ultimate, every reply lets the mover play in any open board.
    EarnsFreeMove,
    /// In ultimate, it keeps the other side to one board, where another move would not.
    DeniesFreeMove,
    /// In ultimate, it lets the other side win no small board at once, where another move would.
    SendsSafely,
    /// It lies in these lines, which hold none of the other side's marks.
    OpenLines(Vec<SquareSet>),
    /// It lies in no open line of its own, but spoils these of the other side's.
    InTheWay(Vec<SquareSet>),
}

/// What a move got wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Flaw {
    /// This square would have won at once.
    MissesWin(Square),
    /// In misère it makes a line. In ultimate it closes the last board, with fewer won.
    LosesAtOnce,
    /// The other side can now win on this square.
    AllowsWin(Square),
    /// The other side can now fork on this square.
    AllowsFork(Square),
    /// In ultimate, the other side can now win a small board on this square.
    GivesBoard(Square),
    /// In ultimate, the other side can now play in any open board.
    GivesFreeMove,
}

#[doc(hidden)]
impl Merit {
    pub fn of(position: &Position, square: Square) -> Self {
        let (mover, next) = (position.to_move(), position.after(square));
        let (rival, variant) = (mover.other(), position.rules().variant());
        if let Some(outcome) = next.outcome() {
            return if outcome == Outcome::Won(mover) { Self::Wins } else { Self::Ends };
        }
        if next.safe_moves().is_empty() {
            return Self::Forks;
        }
        if position.winning_moves(rival).contains(square) {
            return Self::Blocks;
        }
        if variant == Variant::Misere {
            return Self::LeavesSafe(
                next.legal_moves()
                    .filter(|it| next.after(it).outcome() != Some(Outcome::Won(mover))),
            );
        }
        let of_game = if variant.has_small_boards() { ultimate::merit } else { in_a_row::merit };
        if let Some(merit) = of_game(position, square) {
            return merit;
        }
        let clear_of = |marks: SquareSet| {
            let mut lines = position.rules().lines();
            lines.retain(|&line| line.contains(square) && (line & marks).is_empty());
            lines
        };
        match clear_of(position.marks(rival)) {
            lines if lines.is_empty() => Self::InTheWay(clear_of(position.marks(mover))),
            lines => Self::OpenLines(lines),
        }
    }
}

#[doc(hidden)]
impl Flaw {
    /// The worst flaw of `square`, unless the `better` move has one as bad.
    pub fn against(position: &Position, square: Square, better: Square) -> Option<Self> {
        let flaw = Self::of(position, square)?;
        Self::of(position, better).is_none_or(|other| other.harm() < flaw.harm()).then_some(flaw)
    }

    pub fn of(position: &Position, square: Square) -> Option<Self> {
        let (mover, next) = (position.to_move(), position.after(square));
        match (next.outcome(), position.winning_moves(mover).first()) {
            (Some(Outcome::Won(winner)), _) => (winner != mover).then_some(Self::LosesAtOnce),
            (_, Some(win)) => Some(Self::MissesWin(win)),
            (_, None) => {
                let is_nested = position.rules().variant().has_small_boards();
                Self::threat_in(&next).or_else(|| is_nested.then(|| ultimate::flaw(&next))?)
            }
        }
    }

    /// What the side to move can do to the other.
    pub fn threat_in(position: &Position) -> Option<Self> {
        let fork = || position.forks(position.to_move()).first().map(Self::AllowsFork);
        position.winning_moves(position.to_move()).first().map(Self::AllowsWin).or_else(fork)
    }

    const fn harm(self) -> u8 {
        match self {
            Self::GivesFreeMove => 0,
            Self::GivesBoard(_) => 1,
            Self::AllowsFork(_) => 2,
            Self::AllowsWin(_) => 3,
            Self::MissesWin(_) => 4,
            Self::LosesAtOnce => 5,
        }
    }
}
