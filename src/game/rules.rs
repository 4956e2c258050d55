use std::iter;

use super::{
    AtRisk, DIRECTIONS, Fate, Mark, Outcome, Square, SquareSet, Tricky, Variant, ultimate,
};

/// The game, the board's size, the length of a winning line, and tricky mode.
///
/// The default is classic 3 by 3. Rules are written as the keys that set them in a
/// [link](crate::notation::Link), and read from any link.
///
/// ```
/// use tricky_tic_tac_toe::game::Rules;
///
/// let rules: Rules = "size=7&line=4".parse()?;
/// assert_eq!(rules.to_string(), "size=7&line=4&tricky=0&clear=any");
/// # Ok::<(), tricky_tic_tac_toe::notation::TextError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Rules {
    pub(crate) variant: Variant,
    pub(crate) size: u8,
    pub(crate) line: u8,
    pub(crate) tricky: Option<Tricky>,
}

/// A setting outside its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The board is too small or too large.
    #[error("the size must be from 3 to 15")]
    Size,
    /// The line is too short, too long, or longer than the board.
    #[error("the line must be from 3 to 5, and at most the size")]
    Line,
    /// The chance is too low or too high.
    #[error("the chance must be a whole percent from 10 to 90")]
    Chance,
    /// The game has a board of its own, and another was asked for.
    #[error("only the standard game has a choice of boards")]
    Board,
}

impl Rules {
    /// The smallest board, and the shortest line.
    pub const MIN_SIZE: u8 = 3;
    /// The largest board.
    pub const MAX_SIZE: u8 = 15;
    /// The longest line.
    pub const MAX_LINE: u8 = 5;

    /// Classic rules on a `size` by `size` board, where `line` or more in a row wins.
    pub const fn new(size: u8, line: u8) -> Result<Self, RulesError> {
        if size < Self::MIN_SIZE || size > Self::MAX_SIZE {
            return Err(RulesError::Size);
        }
        if line < Self::MIN_SIZE || line > Self::MAX_LINE || line > size {
            return Err(RulesError::Line);
        }
        Ok(Self { variant: Variant::Standard, size, line, tricky: None })
    }

    /// Classic rules for `variant`, on its own board.
    pub const fn of(variant: Variant) -> Self {
        let size = match variant {
            Variant::Standard | Variant::Misere | Variant::Vanishing => 3,
            Variant::Ultimate(_) => 9,
        };
        Self { variant, size, line: 3, tricky: None }
    }

    /// The same board, with tricky mode set or off.
    #[must_use]
    pub const fn with_tricky(self, tricky: Option<Tricky>) -> Self {
        Self { tricky, ..self }
    }

    /// Which game is played.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// How many squares wide and high the board is.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// How many marks in a row win.
    pub const fn line(self) -> u8 {
        self.line
    }

    /// Tricky mode's settings, if it is on.
    pub const fn tricky(self) -> Option<Tricky> {
        self.tricky
    }

    /// Whether `square` is on the board.
    pub const fn contains(self, square: Square) -> bool {
        square.row() < self.size && square.column() < self.size
    }

    /// Every square of the board.
    pub fn squares(self) -> SquareSet {
        SquareSet::board(self.size)
    }

    /// Every run of squares just long enough to count. In ultimate, they lie within small boards.
    pub fn lines(self) -> Vec<SquareSet> {
        let mut lines = Vec::new();
        for start in self.squares() {
            for (rows, columns) in DIRECTIONS {
                let line: SquareSet = (0..self.line as i8)
                    .filter_map(|step| start.offset(rows * step, columns * step))
                    .filter(|&square| self.field_of(start).contains(square))
                    .collect();
                if line.len() == usize::from(self.line) {
                    lines.push(line);
                }
            }
        }
        lines
    }

    /// Ultimate's boards, by their places. Other games have none.
    #[cfg(feature = "model")]
    pub(crate) fn small_boards(self) -> SquareSet {
        match self.variant {
            Variant::Ultimate(_) => Self::default().squares(),
            Variant::Standard | Variant::Misere | Variant::Vanishing => SquareSet::EMPTY,
        }
    }

    /// Whether play can go on for ever, because the board never fills and chance ends nothing.
    pub(crate) fn is_endless(self) -> bool {
        self.variant.marks_vanish() && self.tricky.is_none()
    }

    /// Whether every game ends within some number of turns. Where marks can go, one need not.
    pub(crate) fn always_ends(self) -> bool {
        self.tricky.is_none() && !self.is_endless()
    }

    /// The squares that a line through `square`, or a strike after a move there, keeps to.
    pub(super) fn field_of(self, square: Square) -> SquareSet {
        match self.variant {
            Variant::Ultimate(_) => ultimate::squares_of(ultimate::board_of(square)),
            Variant::Standard | Variant::Misere | Variant::Vanishing => self.squares(),
        }
    }

    /// How the game ends when `side` completes a line.
    pub(crate) const fn outcome_of_line(self, side: Mark) -> Outcome {
        match self.variant {
            Variant::Misere => Outcome::Won(side.other()),
            Variant::Standard | Variant::Vanishing | Variant::Ultimate(_) => Outcome::Won(side),
        }
    }

    /// Which of the `exposed` squares a strike may fall on, while `marked` hold marks.
    pub(super) fn at_risk(self, exposed: SquareSet, marked: SquareSet) -> SquareSet {
        match self.tricky.map(Tricky::at_risk) {
            None => SquareSet::EMPTY,
            Some(AtRisk::Any) => exposed,
            Some(AtRisk::Marked) => exposed & marked,
        }
    }

    /// All that chance may do to the squares `at_risk`.
    pub(super) fn fates(self, at_risk: SquareSet) -> impl Iterator<Item = Fate> {
        let percent = if at_risk.is_empty() { 0 } else { self.tricky.map_or(0, Tricky::chance) };
        let chance = f64::from(percent) / 100.0;
        let probability = chance / at_risk.len() as f64;
        let strikes = at_risk.iter().map(move |square| Fate { strike: Some(square), probability });
        iter::once(Fate { strike: None, probability: 1.0 - chance }).chain(strikes)
    }

    /// The chance that a given one of so many `marks` is the one cleared.
    pub(crate) fn hit_probability(self, marks: usize) -> f64 {
        // Every mark is equally at risk, so any board with as many marks gives the odds.
        let exposed = self.field_of(Square::A1);
        let marked: SquareSet = exposed.iter().take(marks).collect();
        let is_hit = |fate: &Fate| fate.strike.is_some_and(|square| marked.contains(square));
        self.fates(self.at_risk(exposed, marked)).find(is_hit).map_or(0.0, |fate| fate.probability)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::of(Variant::Standard)
    }
}
