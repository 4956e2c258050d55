use super::ultimate::{self, SmallBoards};
use super::vanishing::Ages;
use super::{
    ByMark, Events, Fate, IllegalTurn, Mark, Outcome, Rules, Setup, SetupError, Square, SquareSet,
    Turn, Variant,
};

/// The marks on a board and the side to move, under a set of rules.
///
/// It is written as its [diagram](Self::diagram), which is taken for the standard game without
/// lightning, after turns that X began. Where that would be wrong, a line of a
/// [link's](crate::notation::Link) keys follows. `parse` reads that text, or a link alone.
///
/// ```
/// use tricky_tic_tac_toe::game::{Mark, Position};
///
/// let position: Position = "tricky=50&moves=b2.a1-b2".parse()?;
/// let text = "  a b c
/// 1 O . .
/// 2 . . .
/// 3 . . .
/// size=3&line=3&tricky=50&clear=any&first=x";
/// assert_eq!(position.to_string(), text);
/// assert_eq!(text.parse(), Ok(position));
///
/// let drawn: Position = "a b c\n1 X . .\n2 . O .\n3 . . X".parse()?;
/// assert_eq!(drawn.to_move(), Mark::O);
/// # Ok::<(), tricky_tic_tac_toe::notation::TextError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Position {
    rules: Rules,
    marks: ByMark<SquareSet>,
    // Stored, because strikes make the mark counts say nothing about it.
    to_move: Mark,
    outcome: Option<Outcome>,
    ages: Ages,
    pub(super) boards: SmallBoards,
}

impl Position {
    /// The empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            marks: ByMark::default(),
            to_move: Mark::X,
            outcome: None,
            ages: Ages::default(),
            boards: SmallBoards::default(),
        }
    }

    /// The position that `setup` describes, whether or not play could reach it.
    pub fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        let mut position = Self { to_move: setup.first, ..Self::new(setup.rules) };
        for &(side, square) in &setup.marks {
            if !setup.rules.contains(square) {
                return Err(SetupError::OffBoard(square));
            }
            if position.occupied().contains(square) {
                return Err(SetupError::Crowded(square));
            }
            if position.next_to_vanish(side).is_some() {
                return Err(SetupError::TooManyMarks(side));
            }
            position.put(side, square);
        }
        if position.has_small_boards() {
            for &(side, square) in &setup.marks {
                position.settle_board(side, square);
            }
            position.boards.send_to(setup.into);
        }
        let has_line = |side| position.pieces(side).iter().any(|s| position.ends_game(side, s));
        if !(position.boards.won.x & position.boards.won.o).is_empty() {
            return Err(SetupError::BothHaveLines);
        }
        position.outcome = match (has_line(Mark::X), has_line(Mark::O)) {
            (true, true) => return Err(SetupError::BothHaveLines),
            (true, false) => Some(setup.rules.outcome_of_line(Mark::X)),
            (false, true) => Some(setup.rules.outcome_of_line(Mark::O)),
            (false, false) => position.outcome_with_no_line(),
        };
        Ok(position)
    }

    /// A board with these marks on it, whether or not play could reach it.
    ///
    /// `None` if [`Self::set_up`] would refuse them.
    pub fn with_marks(rules: Rules, x: SquareSet, o: SquareSet, to_move: Mark) -> Option<Self> {
        let marks = x.iter().map(|s| (Mark::X, s)).chain(o.iter().map(|s| (Mark::O, s))).collect();
        Self::set_up(&Setup { marks, first: to_move, ..Setup::new(rules) }).ok()
    }

    /// The set-up that gives this position.
    pub fn setup(&self) -> Setup {
        let mut setup =
            Setup { first: self.to_move, into: self.boards.into, ..Setup::new(self.rules) };
        for side in Mark::BOTH {
            let ageless = self.marks(side) - self.ages.oldest_first(side).collect();
            let squares = self.ages.oldest_first(side).chain(ageless);
            setup.marks.extend(squares.map(|square| (side, square)));
        }
        setup
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move. Once the game is over, the side that would have been.
    pub const fn to_move(&self) -> Mark {
        self.to_move
    }

    /// The result, once the game is over.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The squares that `side` holds.
    pub const fn marks(&self, side: Mark) -> SquareSet {
        *self.marks.get(side)
    }

    /// The mark on `square`, if it has one.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&side| self.marks(side).contains(square))
    }

    /// The squares that can be played. There are none once the game is over.
    pub fn legal_moves(&self) -> SquareSet {
        match self.outcome {
            Some(_) => SquareSet::EMPTY,
            None if self.has_small_boards() => self.empty_squares() & self.boards.reach(),
            None => self.empty_squares(),
        }
    }

    /// In vanishing, the mark that goes when `side` next moves, if one does.
    pub fn next_to_vanish(&self, side: Mark) -> Option<Square> {
        self.ages.next_to_go(side)
    }

    /// In vanishing, 1 for its side's oldest mark, then 2 and 3.
    pub fn age(&self, square: Square) -> Option<usize> {
        Some(1 + self.ages.oldest_first(self.mark_at(square)?).position(|it| it == square)?)
    }

    /// In ultimate, the small board that the mover must play in, unless any open one will do.
    pub const fn board_to_play(&self) -> Option<Square> {
        self.boards.into
    }

    /// In ultimate, how the small board at `board` ended, if it is closed.
    pub fn board_outcome(&self, board: Square) -> Option<Outcome> {
        let winner = Mark::BOTH.into_iter().find(|&it| self.boards.won[it].contains(board));
        self.boards.closed.contains(board).then(|| winner.map_or(Outcome::Draw, Outcome::Won))
    }

    /// The squares that would win at once for `side`, whoever is to move.
    pub fn winning_moves(&self, side: Mark) -> SquareSet {
        if !self.is_near_end(side) {
            return SquareSet::EMPTY;
        }
        let position = self.handed_to(side);
        let wins = |&square: &Square| position.after(square).outcome == Some(Outcome::Won(side));
        position.legal_moves().iter().filter(wins).collect()
    }

    /// The lines that ended the game. A run longer than the rules ask for is several that overlap.
    /// In ultimate, a line is the centres of three small boards.
    pub fn winning_lines(&self) -> Vec<SquareSet> {
        let Some(Outcome::Won(_)) = self.outcome else { return Vec::new() };
        let is_held =
            |&line: &SquareSet| Mark::BOTH.iter().any(|&it| (line - self.pieces(it)).is_empty());
        if !self.has_small_boards() {
            return self.rules.lines().into_iter().filter(is_held).collect();
        }
        let centres =
            |line: SquareSet| line.iter().map(|it| ultimate::square_in(it, Square::B2)).collect();
        Rules::default().lines().into_iter().filter(is_held).map(centres).collect()
    }

    /// All that chance may do if the mover plays `square`.
    ///
    /// ```
    /// use tricky_tic_tac_toe::game::{Position, Rules, Square, Tricky};
    ///
    /// let position = Position::new(Rules::default().with_tricky(Some(Tricky::default())));
    /// let fates = position.fates(Square::B2)?;
    /// assert_eq!(fates.len(), 10); // no strike, or one of nine squares
    /// assert_eq!(fates[0].probability, 0.5);
    /// # Ok::<(), tricky_tic_tac_toe::game::IllegalTurn>(())
    /// ```
    pub fn fates(&self, square: Square) -> Result<Vec<Fate>, IllegalTurn> {
        let marked = self.play(Turn::new(square))?;
        Ok(self.rules.fates(marked.at_risk(square)).collect())
    }

    /// The position after `turn`.
    pub fn play(&self, turn: Turn) -> Result<Self, IllegalTurn> {
        self.report(turn).map(|(position, _)| position)
    }

    /// The position after `turn`, and what happened in it.
    pub fn report(&self, turn: Turn) -> Result<(Self, Events), IllegalTurn> {
        self.check_move(turn.square)?;
        let mut next = self.after(turn.square);
        let events = Events {
            mover: self.to_move,
            placed: turn.square,
            vanished: self.next_to_vanish(self.to_move),
            board_won: (next.boards.won[self.to_move] - self.boards.won[self.to_move]).first(),
            struck: turn.strike,
            cleared: turn.strike.and_then(|square| next.mark_at(square)),
            ended: next.outcome,
        };
        if let Some(square) = turn.strike {
            next.check_strike(turn.square, square)?;
            next.clear(square);
        }
        Ok((next, events))
    }

    /// The position after a legal move that no strike follows.
    pub(crate) fn after(&self, square: Square) -> Self {
        let (mut next, mover) = (*self, self.to_move);
        if let Some(oldest) = self.next_to_vanish(mover) {
            next.clear(oldest);
        }
        next.put(mover, square);
        next.to_move = mover.other();
        let mut piece = square;
        if self.has_small_boards() {
            next.settle_board(mover, square);
            next.boards.send_to(Some(ultimate::place_of(square)));
            piece = ultimate::board_of(square);
        }
        next.outcome = if next.ends_game(mover, piece) {
            Some(self.rules.outcome_of_line(mover))
        } else {
            next.outcome_with_no_line()
        };
        next
    }

    /// The same board with `side` to move, to ask what that side threatens.
    pub(crate) fn handed_to(&self, side: Mark) -> Self {
        let into = if side == self.to_move { self.boards.into } else { None };
        Self { to_move: side, boards: SmallBoards { into, ..self.boards }, ..*self }
    }

    pub(super) fn empty_squares(&self) -> SquareSet {
        self.rules.squares() - self.occupied()
    }

    fn check_move(&self, square: Square) -> Result<(), IllegalTurn> {
        if self.outcome.is_some() {
            Err(IllegalTurn::GameOver)
        } else if !self.rules.contains(square) {
            Err(IllegalTurn::OffBoard(square))
        } else if self.occupied().contains(square) {
            Err(IllegalTurn::Taken(square))
        } else if !self.legal_moves().contains(square) {
            Err(self.boards.into.map_or(IllegalTurn::ClosedBoard(square), IllegalTurn::WrongBoard))
        } else {
            Ok(())
        }
    }

    fn check_strike(&self, played: Square, square: Square) -> Result<(), IllegalTurn> {
        if self.rules.tricky().is_none() {
            Err(IllegalTurn::NotTricky(square))
        } else if self.outcome.is_some() {
            Err(IllegalTurn::StrikeAfterEnd(square))
        } else if !self.rules.contains(square) {
            Err(IllegalTurn::OffBoard(square))
        } else if !self.exposed(played).contains(square) {
            Err(IllegalTurn::OutOfReach(square))
        } else if !self.at_risk(played).contains(square) {
            Err(IllegalTurn::NotAtRisk(square))
        } else {
            Ok(())
        }
    }

    /// Where a strike may fall, just after a move on `played`.
    fn at_risk(&self, played: Square) -> SquareSet {
        self.rules.at_risk(self.exposed(played), self.occupied())
    }

    /// Chance never alters a finished game, or a closed board.
    fn exposed(&self, played: Square) -> SquareSet {
        let is_safe =
            self.outcome.is_some() || self.boards.closed.contains(ultimate::board_of(played));
        if is_safe { SquareSet::EMPTY } else { self.rules.field_of(played) }
    }

    fn put(&mut self, side: Mark, square: Square) {
        self.marks[side] = self.marks(side).with(square);
        if self.rules.variant().marks_vanish() {
            self.ages.add(side, square);
        }
    }

    fn clear(&mut self, square: Square) {
        self.marks = self.marks.map(|marks| marks.without(square));
        self.ages.remove(square);
    }

    /// Closes the small board of a mark, if that mark is in a line or the board is full.
    fn settle_board(&mut self, side: Mark, square: Square) {
        let (board, field) = (ultimate::board_of(square), self.rules.field_of(square));
        if (self.marks(side) & field).has_line_through(square, self.rules.line()) {
            self.boards.award(board, side);
        } else if (field - self.occupied()).is_empty() {
            self.boards.closed = self.boards.closed.with(board);
        }
    }

    /// What the game's lines are made of: marks, or in ultimate the small boards won.
    pub(super) fn pieces(&self, side: Mark) -> SquareSet {
        if self.has_small_boards() { self.boards.won[side] } else { self.marks(side) }
    }

    fn ends_game(&self, side: Mark, piece: Square) -> bool {
        self.pieces(side).contains(piece)
            && self.pieces(side).has_line_through(piece, self.rules.line())
    }

    /// Whether one more piece could end the game. It spares trying every move.
    fn is_near_end(&self, side: Mark) -> bool {
        self.pieces(side).len() + 1 >= self.rules.line().into() || self.boards.open().len() == 1
    }

    fn outcome_with_no_line(&self) -> Option<Outcome> {
        match self.rules.variant() {
            Variant::Ultimate(tiebreak) => self.boards.outcome_with_no_line(tiebreak),
            Variant::Standard | Variant::Misere | Variant::Vanishing => {
                self.empty_squares().is_empty().then_some(Outcome::Draw)
            }
        }
    }

    fn has_small_boards(&self) -> bool {
        self.rules.variant().has_small_boards()
    }

    fn occupied(&self) -> SquareSet {
        self.marks.x | self.marks.o
    }
}
