use super::{Mark, Rules, Square};

/// A position being arranged, which may not be a possible one.
///
/// ```
/// use tricky_tic_tac_toe::game::{Mark, Position, Rules, Setup, Square};
///
/// let mut setup = Setup::new(Rules::default());
/// setup.marks.push((Mark::X, Square::B2));
/// setup.first = Mark::O;
/// assert_eq!(Position::set_up(&setup)?.legal_moves().len(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    /// The rules.
    pub rules: Rules,
    /// The marks on the board, each side's oldest first.
    pub marks: Vec<(Mark, Square)>,
    /// The side to move.
    pub first: Mark,
    /// In ultimate, the small board to play in, from `a1` to `c3`. With none, any open one will do.
    pub into: Option<Square>,
}

impl Setup {
    /// The empty board, with X to move.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, marks: Vec::new(), first: Mark::X, into: None }
    }
}

/// Why a set-up is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A mark is not on this board.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// A square has two marks.
    #[error("{0} has two marks")]
    Crowded(Square),
    /// The game would have ended at the first line.
    #[error("both sides have a line")]
    BothHaveLines,
    /// In vanishing, this side has more than three marks.
    #[error("{0} has more than three marks")]
    TooManyMarks(Mark),
}
