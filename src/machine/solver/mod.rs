mod classes;
mod layers;
mod queues;
mod space;

use std::fmt;
use std::sync::{Mutex, PoisonError};

pub(super) use classes::Classes;
use layers::Tables;
use queues::Queues;
pub(super) use space::Space;

use super::{Engine, Odds, best_by};
use crate::game::{Position, Rules, Square, SquareSet};

/// What a move is worth to the side that plays it, with perfect play from then on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveValue {
    /// The square played.
    pub square: Square,
    /// The mover's odds, before chance has acted.
    pub odds: Odds,
    /// In classic play, how many more turns the game lasts, this one included.
    /// It is `None` for play that never ends.
    pub turns_left: Option<u8>,
}

/// The exact values of every 3 by 3 position under one set of rules.
///
/// Perfect play maximises the chance of winning minus the chance of losing, and
/// picks evenly among equal moves.
///
/// ```
/// use tricky_tic_tac_toe::game::{Position, Rules, Tricky};
/// use tricky_tic_tac_toe::machine::Solution;
///
/// let rules = Rules::default().with_tricky(Some(Tricky::default()));
/// let solution = Solution::of(rules).unwrap();
/// let start = Position::new(rules);
/// assert_eq!(solution.best_moves(&start).first().unwrap().to_string(), "b2");
/// assert_eq!(format!("{:.3}", solution.odds(&start).win()), "0.463");
/// ```
///
/// # Panics
/// Its methods panic if given a position under other rules.
pub struct Solution {
    rules: Rules,
    tables: Tables,
    space: &'static dyn Space,
}

impl Solution {
    /// The solution for `rules`, or `None` on a board larger than 3 by 3.
    ///
    /// Each setting is solved once, on first use, and then kept: about 90 KB each, or
    /// 550 KB for vanishing.
    pub fn of(rules: Rules) -> Option<&'static Self> {
        match Engine::of(rules) {
            Engine::SlowSolver => Some(Self::kept(rules, Queues::shared())),
            _ => Self::quick(rules),
        }
    }

    /// The solution, only for the games that are solved in a few milliseconds.
    pub(super) fn quick(rules: Rules) -> Option<&'static Self> {
        (Engine::of(rules) == Engine::Solver).then(|| Self::kept(rules, Classes::shared()))
    }

    fn kept(rules: Rules, space: &'static dyn Space) -> &'static Self {
        static KEPT: Mutex<Vec<&Solution>> = Mutex::new(Vec::new());
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept.iter().copied().find(|solution| solution.rules == rules);
        known.unwrap_or_else(|| {
            kept.push_mut(Box::leak(Box::new(Self {
                rules,
                tables: layers::solve(rules, space),
                space,
            })))
        })
    }

    /// The odds for the side to move. Play that never ends counts as a draw.
    pub fn odds(&self, position: &Position) -> Odds {
        let class = self.class_of(position, None);
        match position.outcome() {
            Some(outcome) => Odds::certain(outcome, position.to_move()),
            None => self.read(self.tables.value.starts[class], self.tables.draw.starts[class]),
        }
    }

    /// The worth of each legal move, in reading order.
    pub fn moves(&self, position: &Position) -> Vec<MoveValue> {
        position.legal_moves().iter().map(|square| self.worth(position, square)).collect()
    }

    /// The worth of playing `square`, if that is legal.
    pub fn move_value(&self, position: &Position, square: Square) -> Option<MoveValue> {
        position.legal_moves().contains(square).then(|| self.worth(position, square))
    }

    /// The moves of perfect play. In classic play it wins soonest and loses latest.
    pub fn best_moves(&self, position: &Position) -> SquareSet {
        self.best_among(position, position.legal_moves())
    }

    pub(super) fn best_among(&self, position: &Position, squares: SquareSet) -> SquareSet {
        best_by(squares, &|square| {
            self.tables.value.landings[self.class_of(position, Some(square))]
        })
    }

    fn worth(&self, position: &Position, square: Square) -> MoveValue {
        let class = self.class_of(position, Some(square));
        let value = self.tables.value.landings[class];
        // A drawn game fills the board, unless marks vanish.
        let can_fill = !self.rules.variant().marks_vanish();
        let turns =
            layers::turns_left(value).or(can_fill.then(|| position.legal_moves().len() as u8));
        let odds = self.read(value, self.tables.draw.landings[class]);
        let turns_left = if self.rules.tricky().is_none() { turns } else { None };
        MoveValue { square, odds, turns_left }
    }

    fn read(&self, value: f64, draw: f64) -> Odds {
        match self.rules.tricky() {
            Some(_) => Odds::new(value, draw),
            None if value == 0.0 => Odds::new(0.0, 1.0),
            None => Odds::new(value.signum(), 0.0),
        }
    }

    fn class_of(&self, position: &Position, played: Option<Square>) -> usize {
        assert!(position.rules() == self.rules, "the position is under other rules");
        self.space.class_of(position, played)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("rules", &self.rules).finish_non_exhaustive()
    }
}
