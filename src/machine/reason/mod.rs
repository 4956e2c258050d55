//! Why a move is good or bad, as data. Each holds on the board just after the move, before any
//! lightning, and can be checked from the rules alone. A [`Judge`](super::judge::Judge) gives them.

use crate::game::{Outcome, Position, Square, SquareSet, Turn, Variant};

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
    /// In misère, it leaves the other side only these squares that make no line.
    LeavesSafe(SquareSet),
    /// In ultimate, it wins this small board.
    WinsBoard(Square),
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
        if variant.has_small_boards() {
            let gives_board = |it| board_taker(&position.after(it)).is_some();
            if let Some(board) = board_won(position, square) {
                return Self::WinsBoard(board);
            } else if !gives_board(square) && position.legal_moves().iter().any(gives_board) {
                return Self::SendsSafely;
            }
        } else if let Some(fork) = position.forks(rival).first()
            && next.winning_moves(rival).is_empty()
            && next.forks(rival).is_empty()
            && Self::fork_left(position, square).is_none()
        {
            return Self::StopsFork(fork);
        } else if let Some(win) = next.winning_moves(mover).first() {
            return Self::Threatens(win);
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

    /// A fork of the other side's that the move's threat only puts off: it is still there after the block.
    pub fn fork_left(position: &Position, square: Square) -> Option<Square> {
        let (mover, next) = (position.to_move(), position.after(square));
        let block = (next.winning_moves(mover) & next.legal_moves()).first()?;
        let (rival, blocked) = (mover.other(), next.after(block));
        let is_quiet = position.rules().variant().moves_never_harm()
            && blocked.winning_moves(rival).is_empty();
        if !is_quiet {
            return None;
        }
        (position.forks(rival) & blocked.forks(rival)).first()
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
                Self::threat_in(&next).or_else(|| board_taker(&next).map(Self::GivesBoard))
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
            Self::GivesBoard(_) => 0,
            Self::AllowsFork(_) => 1,
            Self::AllowsWin(_) => 2,
            Self::MissesWin(_) => 3,
            Self::LosesAtOnce => 4,
        }
    }
}

fn board_taker(position: &Position) -> Option<Square> {
    position.legal_moves().iter().find(|&square| board_won(position, square).is_some())
}

/// In ultimate, the small board that the move wins.
pub(super) fn board_won(position: &Position, square: Square) -> Option<Square> {
    position.report(Turn::new(square)).ok()?.1.board_won
}
