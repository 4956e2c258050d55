//! The ideas that separate a habit from perfect play under lightning: docs/solver.md has what each is worth.

use crate::game::{Position, Rules, Square, SquareSet};

/// A reason to prefer some moves. The one that a habit loses most by comes first.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Idea {
    /// Make two lines of two at once.
    Fork,
    /// Make two in a row, where the block will not give the other side two in a row.
    Tempo,
    /// Leave the other side no fork.
    Guard,
}

impl Idea {
    /// Each breaks the ties that those before it leave.
    const BY_URGENCY: [Self; 3] = [Self::Fork, Self::Guard, Self::Tempo];

    /// The idea that leads to `better` and rules out `played`, in the standard game with lightning.
    pub fn missed(position: &Position, played: Square, better: Square) -> Option<Self> {
        let rules = position.rules();
        if rules.tricky().is_none() || rules.with_tricky(None) != Rules::default() {
            return None;
        }
        // Against two threats every move leaves a win on the board, and no idea is about that.
        if position.threats().len() > 1 {
            return None;
        }
        let mut squares = urgent(position);
        for idea in Self::BY_URGENCY {
            let before = squares;
            squares = idea.narrow(position, squares);
            if before.contains(played) && !squares.contains(played) {
                return squares.contains(better).then_some(idea);
            }
        }
        None
    }

    /// The moves that are left once every idea has had its say.
    pub fn moves(position: &Position) -> SquareSet {
        Self::BY_URGENCY
            .iter()
            .fold(urgent(position), |squares, idea| idea.narrow(position, squares))
    }

    fn narrow(self, position: &Position, among: SquareSet) -> SquareSet {
        let (mover, other) = (position.to_move(), position.to_move().other());
        let follows_it = |square| {
            let next = position.after(square);
            match self {
                Self::Fork => position.forks(mover).contains(square),
                Self::Guard => next.forks(other).is_empty(),
                Self::Tempo => {
                    let is_idle = |block| next.after(block).winning_moves(other).is_empty();
                    next.outcome().is_none() && next.winning_moves(mover).iter().any(is_idle)
                }
            }
        };
        among.filter(follows_it).or_if_empty(among)
    }
}

/// A win; else a block; else any move.
fn urgent(position: &Position) -> SquareSet {
    let (wins, legal) = (position.winning_moves(position.to_move()), position.legal_moves());
    wins.or_if_empty(position.threats() & legal).or_if_empty(legal)
}
