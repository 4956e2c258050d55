//! Which moves were mistakes, and why.

use super::Review;
use super::findings::Judgement;
use crate::game::{Position, Square};
use crate::machine::judge::Grade;
use crate::machine::question::{Basis, Worth};
use crate::machine::reason::Flaw;

/// What is held against a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blame {
    pub grade: Grade,
    pub played: Worth,
    pub better: Square,
    /// Whether the better move was sure to win, and the one played is known not to be.
    pub threw_away_a_win: bool,
    pub flaw: Option<Flaw>,
}

impl Judgement {
    pub fn blame(self, position: &Position) -> Option<Blame> {
        let Self { grade, top, played } = self;
        grade.is_mistake().then(|| Blame {
            grade,
            played,
            better: top.square,
            threw_away_a_win: top.is_sure_win() && played.basis != Basis::Estimate,
            flaw: Flaw::against(position, played.square, top.square),
        })
    }
}

impl Review {
    /// `None` until the turn has been judged.
    pub fn grade(&self, turn: usize) -> Option<Grade> {
        self.judgements.get(turn).map(|judgement| judgement.grade)
    }

    pub fn is_mistake(&self, turn: usize) -> bool {
        self.grade(turn).is_some_and(Grade::is_mistake)
    }

    pub fn blame(&self, turn: usize) -> Option<Blame> {
        self.judgements.get(turn)?.blame(&self.positions[turn])
    }

    /// The mistakes of the people here, in order.
    pub fn own_mistakes(&self) -> impl Iterator<Item = usize> {
        self.own_turns().filter(|&turn| self.is_mistake(turn))
    }

    /// The earliest of the costliest of them.
    pub fn worst_turn(&self) -> Option<usize> {
        let cost =
            |turn: usize| self.judgements[turn].top.value - self.judgements[turn].played.value;
        self.own_mistakes()
            .reduce(|worst, next| if cost(next) > cost(worst) + 1e-8 { next } else { worst })
    }

    /// The first turn at which a person here is known to have had only losing moves.
    pub fn first_lost_turn(&self) -> Option<usize> {
        self.own_turns()
            .find(|&turn| self.judgements.get(turn).is_some_and(|it| it.top.is_sure_loss()))
    }

    /// A threat that stood before this turn, and that the move did nothing about. The best move
    /// ignores nothing, however little it helps.
    pub fn ignored_threat(&self, turn: usize) -> Option<Flaw> {
        let (position, events) = (&self.positions[turn], self.events(turn));
        let before = Flaw::threat_in(&position.handed_to(events.mover.other()))?;
        let threats = position.dangers();
        let is_excused =
            threats.contains(events.placed) || self.grade(turn).is_none_or(|it| it == Grade::Best);
        (!is_excused && Flaw::threat_in(&position.after(events.placed)) == Some(before))
            .then_some(before)
    }

    pub fn first_ignored_threat(&self) -> Option<usize> {
        self.own_turns().find(|&turn| self.ignored_threat(turn).is_some())
    }

    fn own_turns(&self) -> impl Iterator<Item = usize> {
        (0..self.turns()).filter(|&turn| self.game.is_played_here(turn))
    }
}
