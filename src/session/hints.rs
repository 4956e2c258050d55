use tricky_tic_tac_toe::game::Square;
use tricky_tic_tac_toe::machine::{MoveValue, Solution};

use super::{Estimate, Session};

/// What playing one square is worth to the mover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub square: Square,
    pub is_best: bool,
    pub worth: Worth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    Exact(MoveValue),
    /// It is the search's choice, which has no exact value.
    Suggested,
}

impl Session {
    /// A hint for every legal move on 3 by 3, and for the suggested one on larger boards.
    pub fn hints(&self) -> Vec<Hint> {
        let (position, mut hints) = (self.game.position(), Vec::new());
        if !self.settings.hints {
            return hints;
        }
        if let Some(solution) = Solution::of(position.rules()) {
            let best = solution.best_moves(position);
            for value in solution.moves(position) {
                let (square, worth) = (value.square, Worth::Exact(value));
                hints.push(Hint { square, is_best: best.contains(square), worth });
            }
        } else if let Some(estimate) = self.suggestion() {
            hints.push(Hint { square: estimate.square, is_best: true, worth: Worth::Suggested });
        }
        hints
    }

    /// Does the slow part of [`Self::hints`] ahead of time.
    pub fn solve_for_hints(&self) {
        if self.settings.hints {
            Solution::of(self.game.record.rules());
        }
    }

    /// The search's move for the person.
    pub fn suggestion(&self) -> Option<Estimate> {
        self.estimate().filter(|_| self.game.machine_to_move().is_none())
    }
}
