use tricky_tic_tac_toe::game::{Mark, Position, Record, Rules, Square};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::notation::{Link, Players};

/// A record, and who is playing it.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub record: Record,
    pub players: Players,
}

/// A turn, as the page tells it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Happening {
    /// Counted from 0.
    pub turn: usize,
    pub square: Square,
    pub strike: Option<Square>,
    /// The mark that the strike cleared, unless it missed.
    pub cleared: Option<Mark>,
}

/// Who plays a turn, counted from 0.
pub fn mover_of(turn: usize) -> Mark {
    if turn.is_multiple_of(2) { Mark::X } else { Mark::O }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default(), Players::default())
    }
}

impl Game {
    pub fn new(rules: Rules, players: Players) -> Self {
        Self { record: Record::new(rules), players }
    }

    pub fn from_link(link: Link) -> Self {
        Self { record: link.record, players: link.players }
    }

    pub fn link(&self, hints: bool) -> Link {
        let mut link = Link::new(self.record.clone(), self.players);
        link.hints = hints;
        link
    }

    pub fn position(&self) -> &Position {
        self.record.position()
    }

    pub fn cursor(&self) -> usize {
        self.record.played().len()
    }

    /// The level that is to move, if the machine is.
    pub fn machine_to_move(&self) -> Option<Level> {
        let position = self.position();
        self.players.machine_for(position.to_move()).filter(|_| position.outcome().is_none())
    }

    /// Whether a person has moved, and the game is not over.
    pub fn is_in_progress(&self) -> bool {
        self.undo_target().is_some() && self.position().outcome().is_none()
    }

    /// The person's previous turn.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.cursor()).rev().find(|&turn| self.is_persons(turn))
    }

    /// The person's next turn, or the end of what was undone.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.record.turns().len();
        (self.cursor() + 1..=end).find(|&turn| turn == end || self.is_persons(turn))
    }

    /// The person's last turn, and all that has happened since.
    pub fn recent(&self) -> Vec<Happening> {
        (self.undo_target().unwrap_or(0)..self.cursor()).map(|turn| self.happening(turn)).collect()
    }

    pub fn happening(&self, turn: usize) -> Happening {
        let turns = self.record.turns();
        let (square, strike) = (turns[turn].square, turns[turn].strike);
        // The struck square held whatever last happened to it.
        let cleared = strike.and_then(|struck| {
            let was_struck = |earlier: usize| earlier < turn && turns[earlier].strike == strike;
            let last = (0..=turn).rev().find(|&t| was_struck(t) || turns[t].square == struck)?;
            (!was_struck(last)).then(|| mover_of(last))
        });
        Happening { turn, square, strike, cleared }
    }

    pub(super) fn is_persons(&self, turn: usize) -> bool {
        self.players.machine_for(mover_of(turn)).is_none()
    }
}
