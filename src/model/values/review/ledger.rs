//! Skill and luck. Values are the chance of winning minus the chance of losing, for
//! the game's [`viewer`](crate::model::Game::viewer). They need a review that is ready.

use super::Review;

/// Where a game's value came from. The parts add up to `result`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ledger {
    pub opening: f64,
    pub own_skill: f64,
    pub other_skill: f64,
    pub luck: f64,
    pub result: f64,
}

impl Review {
    /// The value once so many turns have been played.
    pub fn value(&self, turns: usize) -> f64 {
        match self.positions[turns].outcome() {
            Some(outcome) => outcome.value_for(self.game.viewer()),
            None => self.sign(turns) * self.judgements[turns].top.value,
        }
    }

    /// What the move played did, against the best move.
    pub fn skill(&self, turn: usize) -> f64 {
        self.value_played(turn) - self.value(turn)
    }

    /// What chance did, against its average.
    pub fn luck(&self, turn: usize) -> f64 {
        self.value(turn + 1) - self.value_played(turn)
    }

    /// The same as [`Self::skill`], but for the side that moved.
    pub fn movers_skill(&self, turn: usize) -> f64 {
        self.sign(turn) * self.skill(turn)
    }

    pub fn ledger(&self) -> Ledger {
        let (opening, result) = (self.value(0), self.value(self.turns()));
        let mut ledger = Ledger { opening, own_skill: 0.0, other_skill: 0.0, luck: 0.0, result };
        for turn in 0..self.turns() {
            let is_own = self.sign(turn) > 0.0;
            *if is_own { &mut ledger.own_skill } else { &mut ledger.other_skill } +=
                self.skill(turn);
            ledger.luck += self.luck(turn);
        }
        ledger
    }

    /// Where chance has no say, a move is worth what the next position is.
    fn value_played(&self, turn: usize) -> f64 {
        if self.has_luck() && self.events(turn).ended.is_none() {
            self.sign(turn) * self.judgements[turn].played.value
        } else {
            self.value(turn + 1)
        }
    }

    /// Turns a value for this turn's mover into one for the viewer, and back.
    fn sign(&self, turn: usize) -> f64 {
        if self.positions[turn].to_move() == self.game.viewer() { 1.0 } else { -1.0 }
    }
}
