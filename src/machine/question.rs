//! What the page asks of an engine. The same questions serve every game.

use std::cmp::Reverse;

use rand::Rng;

use super::chain::odds_between;
use super::ranking::Ranking;
use super::tries::tries;
pub use super::worth::{Basis, Worth};
use super::{Level, Odds, Plan, Player, Solution, Thinker, looks, skill};
use crate::game::{ByMark, Position, Square, SquareSet};

/// How long the strongest level thinks.
pub const THINKING_MS: f64 = 250.0;
/// For each search at an effort of 0. Each step of effort has four times as many.
const POSITIONS_FOR_A_GLANCE: u64 = 8_000;
pub const MOST_EFFORT: u8 = 3;
pub const CANDIDATES: usize = 3;
/// A best line is cut off after this many moves. The longest win in vanishing just fits.
const LONGEST_LINE: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Question {
    pub position: Position,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Task {
    /// The moves that this level picks evenly among.
    Move(Level),
    /// Every move's worth, or where that is unknown the best move's.
    Hints,
    /// The hints, and the worth of this move too.
    Judge(Square),
    /// The best move but for this one, which is known to lose, by a deeper look.
    Rescue(Square),
    /// In a searched game that the mover has lost, a line for each try, or none if they are many.
    Tries,
    /// The top moves with their best lines, at this effort.
    Candidates(u8),
    /// X's exact odds when these two play on, in a game that is quick to solve.
    Odds(ByMark<Player>),
    /// This level's skill under the position's rules, in a solved game.
    Skill(Level),
}

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer {
    /// The moves to play, equally good as far as the engine can tell.
    pub best: SquareSet,
    pub worths: Vec<Worth>,
    /// Best play from each of the top moves, the best first. Lightning never strikes in it.
    pub lines: Vec<Vec<Square>>,
    /// The moves whose lines are wins by continuous fours.
    pub by_fours: SquareSet,
    /// Whether its estimates are from a look deep enough to blame a move by.
    pub is_deep: bool,
    pub odds: Option<Odds>,
    pub skill: Option<u8>,
    /// How many positions were searched, and how many turns deep the best move was.
    pub positions: u64,
    pub depth: u8,
}

impl Question {
    /// The answer, if it takes no search and no long solving.
    pub fn answer_at_once(&self) -> Option<Answer> {
        match self.task {
            Task::Move(level) => match level.plan(&self.position) {
                Plan::Pick(best) => Some(Answer { best, ..Answer::default() }),
                Plan::Search(_) => None,
            },
            Task::Odds(_) | Task::Skill(_) => None,
            _ => Solution::quick(self.position.rules()).map(|solved| self.look_up(solved)),
        }
    }

    /// The answer by `thinker`, which is the engine for these rules. `now` reads a clock in ms.
    pub fn answer<T: Thinker + Default>(
        &self,
        thinker: &mut T,
        rng: &mut impl Rng,
        now: impl Fn() -> f64,
    ) -> Option<Answer> {
        let position = &self.position;
        if let Task::Odds(players) = self.task {
            return Some(Answer {
                odds: Some(odds_between(players, *position)?),
                ..Answer::default()
            });
        }
        if let Task::Skill(level) = self.task {
            let skill = Some(skill::of_level(level, position.rules())?);
            return Some(Answer { skill, ..Answer::default() });
        }
        if let Some(solution) = Solution::of(position.rules()) {
            return self.answer_at_once().or_else(|| Some(self.look_up(solution)));
        }
        let level = match self.task {
            Task::Move(level) => level,
            Task::Odds(_) | Task::Skill(_) => return None,
            Task::Hints => return looks::hints::<T>(position),
            Task::Judge(square) => {
                let hints = looks::hints::<T>(position)?;
                let deeper = || looks::deeper_hints::<T>(position, &hints);
                return looks::of_move::<T>(position, square, hints.clone(), deeper);
            }
            Task::Rescue(square) => return looks::rescue::<T>(position, square),
            Task::Tries => return Some(tries::<T>(position)),
            Task::Candidates(effort) => {
                let limit = POSITIONS_FOR_A_GLANCE << (2 * effort.min(MOST_EFFORT));
                return Ranking::<T>::of(position, limit).candidates();
            }
        };
        // Building the tables must not eat the thinking time.
        thinker.prepare(position.rules());
        let deadline = now() + THINKING_MS;
        let (square, positions) = level.think(position, thinker, rng, |_| now() < deadline)?;
        Some(Answer { best: SquareSet::EMPTY.with(square), positions, ..Answer::default() })
    }

    fn look_up(&self, solution: &Solution) -> Answer {
        let mut lines = Vec::new();
        let mut rest = self.position.legal_moves();
        while matches!(self.task, Task::Candidates(_))
            && lines.len() < CANDIDATES
            && let Some(square) =
                roomiest(&self.position, solution.best_among(&self.position, rest))
        {
            lines.push(line_from(&self.position, square, |next| solution.best_moves(next).first()));
            rest = rest.without(square);
        }
        Answer { lines, ..Answer::solved(&self.position, solution) }
    }
}

/// Of equal moves, the one to show is in the most open lines, as the lessons teach.
fn roomiest(position: &Position, among: SquareSet) -> Option<Square> {
    among.iter().min_by_key(|&square| Reverse(position.open_lines_through(square)))
}

/// `first`, and then what `reply` plays for each side in turn.
pub(super) fn line_from(
    position: &Position,
    first: Square,
    mut reply: impl FnMut(&Position) -> Option<Square>,
) -> Vec<Square> {
    let (mut line, mut position) = (vec![first], position.after(first));
    while line.len() < LONGEST_LINE
        && let Some(square) = reply(&position)
    {
        line.push(square);
        position = position.after(square);
    }
    line
}

impl Answer {
    /// The best moves, and every move's worth.
    pub(super) fn solved(position: &Position, solution: &Solution) -> Self {
        let mut worths = Vec::from_iter(solution.moves(position).into_iter().map(Worth::from));
        let best = solution.best_moves(position);
        let top = roomiest(position, best);
        // `top` gives the first of the best.
        worths.sort_by_key(|worth| Some(worth.square) != top);
        Self { best, worths, ..Self::default() }
    }

    pub fn worth_of(&self, square: Square) -> Option<Worth> {
        self.worths.iter().copied().find(|worth| worth.square == square)
    }

    /// Best play from one of the top moves.
    pub fn line_of(&self, square: Square) -> Option<&[Square]> {
        self.lines.iter().map(Vec::as_slice).find(|line| line[0] == square)
    }

    /// Whether every move is known to lose.
    pub fn is_lost(&self) -> bool {
        self.top().is_some_and(Worth::is_sure_loss)
    }

    /// The best move of all.
    pub fn top(&self) -> Option<Worth> {
        self.worths.iter().copied().find(|worth| self.best.contains(worth.square))
    }
}
