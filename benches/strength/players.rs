//! Whoever can sit at the board.

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use tricky_tic_tac_toe::game::{Mark, Position, Record, Square};
use tricky_tic_tac_toe::machine::{Level, Search};

pub type Dice = Xoshiro256PlusPlus;

pub trait Player {
    fn choose(&mut self, record: &Record, dice: &mut Dice) -> Square;
}

impl Player for Level {
    fn choose(&mut self, record: &Record, dice: &mut Dice) -> Square {
        Level::choose(*self, record.position(), dice).expect("the game is not over")
    }
}

/// Our search, on a clock.
pub struct Strongest {
    search: Search,
    time: Duration,
    ignores_chance: bool,
}

impl Strongest {
    pub fn new(time: Duration) -> Self {
        Self { search: Search::new(), time, ignores_chance: false }
    }

    /// It plays every position as if it were classic.
    pub fn ignoring_chance(time: Duration) -> Self {
        Self { ignores_chance: true, ..Self::new(time) }
    }
}

impl Player for Strongest {
    fn choose(&mut self, record: &Record, dice: &mut Dice) -> Square {
        let deadline = Instant::now() + self.time;
        let mut position = *record.position();
        if self.ignores_chance {
            let (x, o) = (position.marks(Mark::X), position.marks(Mark::O));
            let rules = position.rules().with_tricky(None);
            position =
                Position::with_marks(rules, x, o, position.to_move()).expect("a legal board");
        }
        let is_in_time = |_| Instant::now() < deadline;
        let advice = self.search.think(&position, position.legal_moves(), dice, is_in_time);
        advice.expect("the game is not over").square
    }
}
