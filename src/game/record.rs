#[cfg(feature = "serde")]
use super::serialized::RecordFields;
use super::{Events, IllegalTurn, Position, Rules, Turn};

/// A game: where it starts, its turns, and a cursor that undo and redo move along them.
///
/// ```
/// use tricky_tic_tac_toe::game::{Mark, Record, Rules, Square, Turn};
///
/// let mut record = Record::new(Rules::default());
/// record.play(Turn::new(Square::B2))?;
/// record.seek(0); // undo
/// assert_eq!(record.position().to_move(), Mark::X);
/// record.seek_end(); // redo
/// assert_eq!(record.position().to_move(), Mark::O);
/// # Ok::<(), tricky_tic_tac_toe::game::IllegalTurn>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "RecordFields", into = "RecordFields"))]
pub struct Record {
    start: Position,
    turns: Vec<Turn>,
    events: Vec<Events>,
    cursor: usize,
    at_cursor: Position,
    at_end: Position,
}

impl Record {
    /// A game with no turns yet.
    pub fn new(rules: Rules) -> Self {
        Self::starting_at(Position::new(rules))
    }

    /// A game that starts from a set-up position.
    pub fn starting_at(start: Position) -> Self {
        let (turns, events) = (Vec::new(), Vec::new());
        Self { start, turns, events, cursor: 0, at_cursor: start, at_end: start }
    }

    /// The position before the first turn.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// Whether it starts from anything but the empty board with X to move.
    pub(crate) fn is_set_up(&self) -> bool {
        self.start != Position::new(self.rules())
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.at_cursor.rules()
    }

    /// Every turn, undone ones included.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// What happened in each of [`Self::turns`].
    pub fn events(&self) -> &[Events] {
        &self.events
    }

    /// The turns before the cursor.
    pub fn played(&self) -> &[Turn] {
        &self.turns[..self.cursor]
    }

    /// The position at the cursor.
    pub const fn position(&self) -> &Position {
        &self.at_cursor
    }

    /// The position after every turn, undone ones included.
    pub const fn last_position(&self) -> &Position {
        &self.at_end
    }

    /// The position before each turn, and then the last position.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut turns = self.turns.iter();
        std::iter::successors(Some(self.start), move |position| position.play(*turns.next()?).ok())
    }

    /// Plays `turn` at the cursor, in place of any undone turns.
    pub fn play(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        let (position, events) = self.at_cursor.report(turn)?;
        self.at_cursor = position;
        self.drop_undone();
        self.turns.push(turn);
        self.events.push(events);
        self.cursor += 1;
        Ok(())
    }

    /// Forgets the turns after the cursor.
    pub(crate) fn drop_undone(&mut self) {
        self.turns.truncate(self.cursor);
        self.events.truncate(self.cursor);
        self.at_end = self.at_cursor;
    }

    /// Puts the cursor after the first `turns` turns, or at the end if there are fewer.
    pub fn seek(&mut self, turns: usize) {
        self.cursor = turns.min(self.turns.len());
        self.at_cursor = if self.cursor < self.turns.len() {
            self.positions().nth(self.cursor).unwrap_or(self.at_end)
        } else {
            self.at_end
        };
    }

    /// Puts the cursor after the last turn.
    pub fn seek_end(&mut self) {
        self.seek(self.turns.len());
    }
}
