//! What a move's worth is made of: one level of the expectimax tree.

use serde::{Deserialize, Serialize};

use super::Findings;
use crate::game::{Mark, Position, Square, Turn};
use crate::machine::question::{CANDIDATES, Worth};

/// The move whose worth has been opened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Why {
    pub square: Square,
    /// Under lightning, the branch whose replies have been opened too.
    pub opened: Option<Turn>,
}

/// One thing that chance may do to a move. Without lightning there is only one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    pub turn: Turn,
    /// The mark that lightning takes.
    pub cleared: Option<Mark>,
    pub chance: f64,
    pub next: Position,
}

impl Branch {
    /// The first has no strike. It takes in those that miss, as they leave the same board.
    pub fn all(position: &Position, square: Square) -> Vec<Self> {
        let mut branches = vec![Self {
            turn: Turn::new(square),
            cleared: None,
            chance: 0.0,
            next: position.after(square),
        }];
        for fate in position.fates(square).unwrap_or_default() {
            let turn = Turn::new(square).with_strike(fate.strike);
            match position.report(turn) {
                Ok((next, events)) if events.cleared.is_some() => branches.push(Self {
                    turn,
                    cleared: events.cleared,
                    chance: fate.probability,
                    next,
                }),
                _ => branches[0].chance += fate.probability,
            }
        }
        branches
    }

    /// For the side that moved: the result, or else the opposite of the best reply's value.
    pub fn value(&self, findings: &Findings) -> Option<f64> {
        match self.next.outcome() {
            Some(outcome) => Some(outcome.value_for(self.next.to_move().other())),
            None => Some(-findings.get(&self.next)?.top()?.value),
        }
    }

    /// The best first, each valued for the side that replies. A search gives only its top few.
    pub fn replies(&self, findings: &Findings) -> Vec<Worth> {
        let mut replies = findings.get(&self.next).map(|it| it.worths.clone()).unwrap_or_default();
        replies.sort_by(|a, b| b.rank().total_cmp(&a.rank()));
        if replies.iter().any(|it| it.odds().is_none()) {
            replies.truncate(CANDIDATES);
        }
        replies
    }
}
