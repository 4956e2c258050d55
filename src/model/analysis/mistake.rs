//! Which moves were mistakes, and why.

use super::review::{Judgement, Review};
use crate::game::{Mark, Square, SquareSet};
use crate::machine::Level;
use crate::machine::question::ESTIMATE_ERROR;
use crate::model::danger::Danger;

/// A move that gives away less than this is not worth a word.
const REAL_COST: f64 = 0.05;
pub const BLUNDER_COST: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub better: Square,
    /// Whether the better move was sure to win, and the one played was not.
    pub threw_away_a_win: bool,
    pub reason: Option<Reason>,
}

/// A simple thing that the better move did and the played one did not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    MissedWin,
    Allowed(Danger),
}

impl Review {
    pub fn mistake(&self, turn: usize) -> Option<Mistake> {
        self.cost(turn)?;
        let Judgement { top, played, .. } = self.judgements[turn];
        let (position, better) = (&self.positions[turn], top.square);
        let reason = if position.winning_moves(position.to_move()).contains(better) {
            Some(Reason::MissedWin)
        } else if Danger::after(position, better).is_none() {
            Danger::after(position, played.square).map(Reason::Allowed)
        } else {
            None
        };
        Some(Mistake { better, threw_away_a_win: top.is_sure(1.0), reason })
    }

    /// What a move gave away, if it was a mistake. This is quick enough for every turn.
    pub fn cost(&self, turn: usize) -> Option<f64> {
        let Judgement { best, top, played } = *self.judgements.get(turn)?;
        if self.is_exact() {
            return Some(top.value - played.value).filter(|&cost| cost >= REAL_COST);
        }
        let is_refuted = !self.has_luck()
            && self.judgements.get(turn + 1).is_some_and(|next| next.top.is_sure(1.0));
        let is_proven_bad = (is_refuted || played.is_sure(-1.0)) && played.square != top.square;
        // The strongest level thinks for longer than the review does.
        let is_trusted = best.contains(played.square)
            || self.game.players.machine_for(self.events(turn).mover) == Some(Level::Perfect);
        let cost = top.value - if is_proven_bad { -1.0 } else { played.value };
        (cost >= ESTIMATE_ERROR && (is_proven_bad || !is_trusted)).then_some(cost)
    }

    /// The moves that would have been as good as any.
    pub fn best_moves(&self, turn: usize) -> SquareSet {
        self.judgements.get(turn).map_or(SquareSet::EMPTY, |judgement| judgement.best)
    }

    /// The earliest of the costliest turns that a person here played.
    pub fn worst_turn(&self) -> Option<usize> {
        let costs = self.own_turns().filter_map(|turn| Some((turn, self.cost(turn)?)));
        let worst = costs.reduce(|worst, next| if next.1 > worst.1 + 1e-8 { next } else { worst });
        worst.map(|(turn, _)| turn)
    }

    /// The side of a person here that had already lost, against best play, at its first turn.
    pub fn lost_from_the_start(&self) -> Option<Mark> {
        let is_lost =
            |&turn: &usize| self.judgements.get(turn).is_some_and(|it| it.top.is_sure(-1.0));
        let turn = self.own_turns().take_while(|&turn| turn < 2).find(is_lost)?;
        Some(self.events(turn).mover)
    }

    /// A threat that stood before this turn, and that the move did nothing about.
    pub fn ignored_threat(&self, turn: usize) -> Option<Danger> {
        let (position, events) = (&self.positions[turn], self.events(turn));
        let before = Danger::from_side(position, events.mover.other())?;
        let is_aimed_at = position.winning_moves(events.mover.other()).contains(events.placed);
        (!is_aimed_at && Danger::after(position, events.placed) == Some(before)).then_some(before)
    }

    pub(super) fn own_turns(&self) -> impl Iterator<Item = usize> {
        (0..self.turns()).filter(|&turn| self.game.is_played_here(turn))
    }
}
