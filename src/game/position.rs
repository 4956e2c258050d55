use super::{DIRECTIONS, Fate, IllegalTurn, Mark, Outcome, Rules, Square, SquareSet, Turn};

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

    /// A board with these marks on it, whether or not play could reach it.
    ///
    /// `None` if the marks overlap or leave the board, or if both sides have a line.
    pub fn with_marks(rules: Rules, x: SquareSet, o: SquareSet, to_move: Mark) -> Option<Self> {
        if !(x & o).is_empty() || !((x | o) - rules.squares()).is_empty() {
            return None;
        }
        let mut position = Self { rules, marks: [x, o], to_move, outcome: None };
        let has_line = |side| position.marks(side).iter().any(|s| position.completes_line(side, s));
        position.outcome = match (has_line(Mark::X), has_line(Mark::O)) {
            (true, true) => return None,
            (true, false) => Some(Outcome::Won(Mark::X)),
            (false, true) => Some(Outcome::Won(Mark::O)),
            (false, false) => position.empty_squares().is_empty().then_some(Outcome::Draw),
        };
        Some(position)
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
        [Mark::X, Mark::O].into_iter().find(|&side| self.marks(side).contains(square))
    }

    /// The squares that can be played: the empty ones, until the game is over.
    pub fn legal_moves(&self) -> SquareSet {
        if self.outcome.is_some() { SquareSet::EMPTY } else { self.empty_squares() }
    }

    /// The legal squares that would complete a line for `side`, whoever is to move.
    pub fn winning_moves(&self, side: Mark) -> SquareSet {
        self.legal_moves().iter().filter(|&square| self.completes_line(side, square)).collect()
    }

    /// The winner's lines. A run longer than the rules ask for is several that overlap.
    pub fn winning_lines(&self) -> Vec<SquareSet> {
        let Some(Outcome::Won(winner)) = self.outcome else { return Vec::new() };
        let mut lines = self.rules.lines();
        lines.retain(|&line| (line - self.marks(winner)).is_empty());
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
        // Chance never alters a finished game.
        let rules =
            if marked.outcome.is_some() { self.rules.with_tricky(None) } else { self.rules };
        Ok(rules.fates(marked.occupied()).collect())
    }

    /// The position after `turn`.
    pub fn play(&self, turn: Turn) -> Result<Self, IllegalTurn> {
        let marked = self.mark(turn.square)?;
        turn.strike.map_or(Ok(marked), |square| marked.strike(square))
    }

    fn mark(mut self, square: Square) -> Result<Self, IllegalTurn> {
        if self.outcome.is_some() {
            return Err(IllegalTurn::GameOver);
        }
        if !self.rules.contains(square) {
            return Err(IllegalTurn::OffBoard(square));
        }
        if self.occupied().contains(square) {
            return Err(IllegalTurn::Taken(square));
        }
        let mover = self.to_move;
        self.marks[mover as usize] = self.marks(mover).with(square);
        self.to_move = mover.other();
        if self.completes_line(mover, square) {
            self.outcome = Some(Outcome::Won(mover));
        } else if self.empty_squares().is_empty() {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(self)
    }

    fn strike(mut self, square: Square) -> Result<Self, IllegalTurn> {
        if self.rules.tricky().is_none() {
            return Err(IllegalTurn::NotTricky(square));
        }
        if self.outcome.is_some() {
            return Err(IllegalTurn::StrikeAfterEnd(square));
        }
        if !self.rules.contains(square) {
            return Err(IllegalTurn::OffBoard(square));
        }
        if !self.rules.at_risk(self.occupied()).contains(square) {
            return Err(IllegalTurn::NotAtRisk(square));
        }
        for marks in &mut self.marks {
            *marks = marks.without(square);
        }
        Ok(self)
    }

    fn completes_line(&self, side: Mark, square: Square) -> bool {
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

    fn occupied(&self) -> SquareSet {
        self.marks[0] | self.marks[1]
    }

    fn empty_squares(&self) -> SquareSet {
        self.rules.squares() - self.occupied()
    }
}
