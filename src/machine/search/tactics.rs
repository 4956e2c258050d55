//! What threats force, in classic play. All of it is exact.

use super::board::Board;
use super::patterns::Threat;
use crate::game::{Mark, Square, SquareSet};

pub enum Tactic {
    /// The mover wins within this many turns.
    Wins(i32),
    /// The rival wins on the turn after this.
    Loses,
    Drawn,
    /// Any other move loses at once.
    Block(Square),
    Open,
}

impl Board {
    pub fn tactic(&self) -> Tactic {
        let (mover, rival) = (self.mover, self.mover.other());
        let has = |threat| !self.threats(mover, threat).is_empty();
        let blocks = self.threats(rival, Threat::Win);
        if has(Threat::Win) {
            return Tactic::Wins(1);
        }
        if let Some(block) = blocks.first() {
            return if blocks.without(block).is_empty() {
                Tactic::Block(block)
            } else {
                Tactic::Loses
            };
        }
        if has(Threat::Fork) {
            return Tactic::Wins(3);
        }
        if has(Threat::FourAndThree) || has(Threat::TwoThrees) {
            // Either one leaves a fork, unless the reply is a four of the rival's own.
            let counters = self.fours(rival);
            let is_unanswered = |square| (self.wins_after(mover, square) & counters).is_empty();
            if counters.is_empty()
                || self.threats(mover, Threat::FourAndThree).iter().any(is_unanswered)
            {
                return Tactic::Wins(5);
            }
        }
        if self.empty.is_empty() { Tactic::Drawn } else { Tactic::Open }
    }

    /// The squares on which `side` would threaten to win.
    pub fn fours(&self, side: Mark) -> SquareSet {
        self.threats(side, Threat::BareFour) | self.strong_fours(side)
    }

    /// The fours that also build something else.
    pub fn strong_fours(&self, side: Mark) -> SquareSet {
        let threats = |threat| self.threats(side, threat);
        threats(Threat::Four) | threats(Threat::FourAndThree) | threats(Threat::Fork)
    }

    pub fn is_fork_threatened(&self) -> bool {
        !self.threats(self.mover.other(), Threat::Fork).is_empty()
    }

    /// The moves that stop every fork the rival threatens, or put it off with a four.
    pub fn defences(&self) -> SquareSet {
        let rival = self.mover.other();
        let mut stops = self.empty;
        for fork in self.threats(rival, Threat::Fork) {
            let wins = self.wins_after(rival, fork);
            stops = stops & if wins.len() == 2 { wins } else { SquareSet::EMPTY }.with(fork);
        }
        stops | self.fours(self.mover)
    }
}
