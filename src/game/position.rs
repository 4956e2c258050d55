use super::{
    DIRECTIONS, Events, Fate, IllegalTurn, Mark, Outcome, Rules, Setup, SetupError, Square,
    SquareSet, Turn,
};

/// The marks on a board and the side to move, under a set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    marks: [SquareSet; 2],
    // Stored, because strikes make the mark counts say nothing about it.
    to_move: Mark,
    outcome: Option<Outcome>,
}

impl Position {
    /// The empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        Self { rules, marks: [SquareSet::EMPTY; 2], to_move: Mark::X, outcome: None }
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
            position.put(side, square);
        }
        let has_line = |side| position.marks(side).iter().any(|s| position.makes_line(side, s));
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
        let mut setup = Setup { first: self.to_move, ..Setup::new(self.rules) };
        for side in Mark::BOTH {
            setup.marks.extend(self.marks(side).iter().map(|square| (side, square)));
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
        self.marks[side as usize]
    }

    /// The mark on `square`, if it has one.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&side| self.marks(side).contains(square))
    }

    /// The squares that can be played. There are none once the game is over.
    pub fn legal_moves(&self) -> SquareSet {
        if self.outcome.is_some() { SquareSet::EMPTY } else { self.empty_squares() }
    }

    /// The squares that would win at once for `side`, whoever is to move.
    pub fn winning_moves(&self, side: Mark) -> SquareSet {
        let position = self.handed_to(side);
        let wins = |&square: &Square| position.after(square).outcome == Some(Outcome::Won(side));
        position.legal_moves().iter().filter(wins).collect()
    }

    /// The lines that ended the game. A run longer than the rules ask for is several that overlap.
    pub fn winning_lines(&self) -> Vec<SquareSet> {
        let Some(Outcome::Won(_)) = self.outcome else { return Vec::new() };
        let mut lines = self.rules.lines();
        lines.retain(|&line| self.marks.iter().any(|&marks| (line - marks).is_empty()));
        lines
    }

    /// All that chance may do if the mover plays `square`.
    ///
    /// ```
    /// use tricky_tic_tac_toe::game::{Position, Rules, Square, Tricky};
    ///
    /// let position = Position::new(Rules::default().with_tricky(Some(Tricky::default())));
    /// let fates = position.fates(Square::new(1, 1).unwrap())?;
    /// assert_eq!(fates.len(), 10); // no strike, or one of nine squares
    /// assert_eq!(fates[0].probability, 0.5);
    /// # Ok::<(), tricky_tic_tac_toe::game::IllegalTurn>(())
    /// ```
    pub fn fates(&self, square: Square) -> Result<Vec<Fate>, IllegalTurn> {
        let marked = self.play(Turn::new(square))?;
        Ok(self.rules.fates(marked.at_risk()).collect())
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
            struck: turn.strike,
            cleared: turn.strike.and_then(|square| next.mark_at(square)),
            ended: next.outcome,
        };
        if let Some(square) = turn.strike {
            next.check_strike(square)?;
            next.clear(square);
        }
        Ok((next, events))
    }

    /// The position after a legal move that no strike follows.
    pub(crate) fn after(&self, square: Square) -> Self {
        let (mut next, mover) = (*self, self.to_move);
        next.put(mover, square);
        next.to_move = mover.other();
        next.outcome = if next.makes_line(mover, square) {
            Some(self.rules.outcome_of_line(mover))
        } else {
            next.outcome_with_no_line()
        };
        next
    }

    /// The same board with `side` to move, to ask what that side threatens.
    pub(crate) fn handed_to(&self, side: Mark) -> Self {
        Self { to_move: side, ..*self }
    }

    /// The same board, with tricky mode off.
    pub(crate) fn without_lightning(&self) -> Self {
        Self { rules: self.rules.with_tricky(None), ..*self }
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
        } else {
            Ok(())
        }
    }

    fn check_strike(&self, square: Square) -> Result<(), IllegalTurn> {
        if self.rules.tricky().is_none() {
            Err(IllegalTurn::NotTricky(square))
        } else if self.outcome.is_some() {
            Err(IllegalTurn::StrikeAfterEnd(square))
        } else if !self.rules.contains(square) {
            Err(IllegalTurn::OffBoard(square))
        } else if !self.at_risk().contains(square) {
            Err(IllegalTurn::NotAtRisk(square))
        } else {
            Ok(())
        }
    }

    /// Where a strike may fall, just after a move. Chance never alters a finished game.
    fn at_risk(&self) -> SquareSet {
        let exposed = if self.outcome.is_some() { SquareSet::EMPTY } else { self.rules.squares() };
        self.rules.at_risk(exposed, self.occupied())
    }

    fn put(&mut self, side: Mark, square: Square) {
        self.marks[side as usize] = self.marks(side).with(square);
    }

    fn clear(&mut self, square: Square) {
        self.marks = self.marks.map(|marks| marks.without(square));
    }

    /// Whether the mark that `side` has on `square` is in a line.
    fn makes_line(&self, side: Mark, square: Square) -> bool {
        let marks = self.marks(side);
        let run = |rows: i8, columns: i8| {
            let is_own = |step: &i8| {
                square.offset(rows * step, columns * step).is_some_and(|s| marks.contains(s))
            };
            (1..).take_while(is_own).count()
        };
        let needed = usize::from(self.rules.line());
        DIRECTIONS
            .iter()
            .any(|&(rows, columns)| 1 + run(rows, columns) + run(-rows, -columns) >= needed)
    }

    fn outcome_with_no_line(&self) -> Option<Outcome> {
        self.empty_squares().is_empty().then_some(Outcome::Draw)
    }

    fn occupied(&self) -> SquareSet {
        self.marks[0] | self.marks[1]
    }
}
