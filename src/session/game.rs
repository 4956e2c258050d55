use tricky_tic_tac_toe::game::{Mark, Outcome, Position, Record, Rules, Square};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::notation::{Link, Opponent, Players};

/// A record, and who is playing it.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub record: Record,
    pub players: Players,
    /// Tells it from other games with the same moves. It is drawn at random
    /// when the game is first kept, and is 0 until then.
    pub id: u32,
    /// Whether it has had its one chance to change the score.
    pub is_scored: bool,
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
        Self::from_link(Link::new(Record::new(rules), players))
    }

    /// A game that arrives finished was not played here, so it never scores.
    pub fn from_link(link: Link) -> Self {
        let is_scored = link.record.position().outcome().is_some();
        Self { record: link.record, players: link.players, id: 0, is_scored }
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

    /// The same game, with nothing undone.
    pub fn at_end(&self) -> Self {
        let mut game = self.clone();
        game.record.seek(usize::MAX);
        game
    }

    /// How it ended, even if that has been undone.
    pub fn outcome(&self) -> Option<Outcome> {
        self.record.last_position().outcome()
    }

    /// The person's side, or X between friends.
    pub fn viewer(&self) -> Mark {
        if self.players.opponent == Opponent::Friend { Mark::X } else { self.players.side }
    }

    /// Whether no person has moved in it, so that it is not worth keeping.
    pub fn is_blank(&self) -> bool {
        !(0..self.record.turns().len()).any(|turn| self.is_persons(turn))
    }

    /// Whether the two have the same link.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.has_setup_of(other) && self.record.played() == other.record.played()
    }

    /// Whether `other` is this game with more turns played.
    pub fn leads_to(&self, other: &Self) -> bool {
        self.has_setup_of(other) && other.record.played().starts_with(self.record.turns())
    }

    fn has_setup_of(&self, other: &Self) -> bool {
        (self.players, self.record.rules()) == (other.players, other.record.rules())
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
