use rand::Rng;

use super::{Search, Solution, best_by, peacemaker, pick};
use crate::game::{Position, Square, SquareSet};

/// How the machine plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// The first empty square in reading order.
    First,
    /// Any empty square, each equally likely.
    Random,
    /// A winning move; else a block; else at random.
    #[default]
    Blocker,
    /// A winning move; else a block; else the most marks in an open line; else at random.
    Builder,
    /// For a draw.
    Peacemaker,
    /// Exactly on 3 by 3, and as well as the search can on larger boards.
    Perfect,
}

/// What is left to do to find a level's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plan {
    /// Take any of these squares, each equally likely.
    Pick(SquareSet),
    /// Search for the best of these squares.
    Search(SquareSet),
}

impl Level {
    /// Every level, the simplest first.
    pub const ALL: &[Self] =
        &[Self::First, Self::Random, Self::Blocker, Self::Builder, Self::Peacemaker, Self::Perfect];

    /// The name in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Random => "random",
            Self::Blocker => "blocker",
            Self::Builder => "builder",
            Self::Peacemaker => "peacemaker",
            Self::Perfect => "perfect",
        }
    }

    /// The squares that this level would consider. It is quick on any board.
    pub fn plan(self, position: &Position) -> Plan {
        let legal = position.legal_moves();
        let wins = || position.winning_moves(position.to_move());
        let urgent = || wins().or(position.winning_moves(position.to_move().other()));
        let strongest = |among| match Solution::of(position.rules()) {
            Some(solution) => Plan::Pick(solution.best_among(position, among)),
            None => Plan::Search(among),
        };
        match self {
            Self::First => Plan::Pick(legal.iter().take(1).collect()),
            Self::Random => Plan::Pick(legal),
            Self::Blocker => Plan::Pick(urgent().or(legal)),
            Self::Builder => Plan::Pick(urgent().or(building_moves(position))),
            Self::Peacemaker => match peacemaker::promised_moves(position) {
                Some(squares) => Plan::Pick(squares),
                None => strongest((legal - wins()).or(legal)),
            },
            Self::Perfect => strongest(legal),
        }
    }

    /// This level's move, or `None` if the game is over.
    ///
    /// A search looks at 200,000 positions. For another budget, see [`Self::plan`] and [`Search`].
    pub fn choose(self, position: &Position, rng: &mut impl Rng) -> Option<Square> {
        const BUDGET: u64 = 200_000;
        match self.plan(position) {
            Plan::Pick(squares) => pick(squares, rng),
            Plan::Search(among) => {
                let advice = Search::new().think(position, among, rng, |seen| seen < BUDGET);
                advice.map(|advice| advice.square)
            }
        }
    }
}

/// The moves that join the most of the mover's marks in a line that is still open.
fn building_moves(position: &Position) -> SquareSet {
    let own = position.marks(position.to_move());
    let rival = position.marks(position.to_move().other());
    let mut open_lines = position.rules().lines();
    open_lines.retain(|&line| (line & rival).is_empty());
    best_by(position.legal_moves(), &|square| {
        let through = open_lines.iter().filter(|line| line.contains(square));
        through.map(|&line| (line & own).len()).max().unwrap_or(0) as f64
    })
}
