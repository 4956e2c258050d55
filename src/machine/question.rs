//! What the page asks of an engine. The same questions serve every game.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Advice, Level, MoveValue, Odds, Plan, Solution, Thinker};
use crate::game::{Position, Square, SquareSet};

/// How long the strongest level thinks.
pub const THINKING_MS: f64 = 250.0;
/// Hints and the review are limited by positions, so they are the same on any device.
const POSITIONS_FOR_BEST: u64 = 120_000;
const POSITIONS_FOR_OTHERS: u64 = 40_000;
const MOST_HINTS: usize = 3;
/// Estimates closer than this do not tell two moves apart.
pub const ESTIMATE_ERROR: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    pub position: Position,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// The moves that this level picks evenly among.
    Move(Level),
    /// Every move's worth, or where that is unknown the best few.
    Hints,
    /// The hints, and the worth of this move too.
    Judge(Square),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// The moves to play, equally good as far as the engine can tell.
    pub best: SquareSet,
    pub worths: Vec<Worth>,
    /// How many positions were searched.
    pub positions: u64,
}

/// What a move is worth to the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worth {
    pub square: Square,
    /// The chance of winning minus the chance of losing.
    pub value: f64,
    pub basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    Exact { draw: f64, turns_left: Option<u8> },
    Proven,
    Estimate,
}

impl Question {
    /// The answer, if it takes no search and no long solving.
    pub fn answer_at_once(&self) -> Option<Answer> {
        match self.task {
            Task::Move(level) => match level.plan(&self.position) {
                Plan::Pick(best) => Some(Answer { best, ..Answer::default() }),
                Plan::Search(_) => None,
            },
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
        if let Some(solution) = Solution::of(position.rules()) {
            return self.answer_at_once().or_else(|| Some(self.look_up(solution)));
        }
        let Task::Move(level) = self.task else { return self.rank::<T>() };
        // Building the tables must not eat the thinking time.
        thinker.prepare(position.rules());
        let deadline = now() + THINKING_MS;
        let (square, positions) = level.think(position, thinker, rng, |_| now() < deadline)?;
        Some(Answer { best: SquareSet::EMPTY.with(square), worths: Vec::new(), positions })
    }

    fn look_up(&self, solution: &Solution) -> Answer {
        let worths = solution.moves(&self.position).into_iter().map(Worth::from).collect();
        Answer { best: solution.best_moves(&self.position), worths, positions: 0 }
    }

    /// Finds the best move, then the best of the rest, and so on while they are as good.
    fn rank<T: Thinker + Default>(&self) -> Option<Answer> {
        // An empty transposition table and a fixed seed make it repeat exactly.
        let (mut thinker, mut rng) = (T::default(), Xoshiro256PlusPlus::seed_from_u64(0));
        let mut positions = 0;
        let mut search = |among, limit| {
            let advice = thinker.think(&self.position, among, &mut rng, |seen| seen < limit)?;
            positions += advice.positions;
            Some(Worth::from(advice))
        };
        let legal = self.position.legal_moves();
        let top = search(legal, POSITIONS_FOR_BEST)?;
        let (mut best, mut worths) = (SquareSet::EMPTY.with(top.square), vec![top]);
        let played = match self.task {
            Task::Judge(square) => SquareSet::EMPTY.with(square),
            _ => SquareSet::EMPTY,
        };
        while best.len() < MOST_HINTS
            && (best & played).is_empty()
            && let Some(next) = search(legal - best, POSITIONS_FOR_OTHERS)
            && next.is_as_good_as(top)
        {
            best = best.with(next.square);
            worths.push(next);
        }
        worths.extend(search(played - best, POSITIONS_FOR_BEST));
        Some(Answer { best, worths, positions })
    }
}

impl Answer {
    pub fn worth_of(&self, square: Square) -> Option<Worth> {
        self.worths.iter().copied().find(|worth| worth.square == square)
    }

    /// The best moves, and in a solved game any with the same value, however slow.
    pub fn as_good_as_best(&self) -> SquareSet {
        let top = self.top().and_then(Worth::odds);
        let equals = self.worths.iter().filter(|it| top.is_some_and(|top| it.value == top.value()));
        self.best | equals.map(|worth| worth.square).collect()
    }

    /// The best move of all.
    pub fn top(&self) -> Option<Worth> {
        self.worths.iter().copied().find(|worth| self.best.contains(worth.square))
    }
}

impl Worth {
    /// The mover's odds, where they are exact.
    pub fn odds(self) -> Option<Odds> {
        match self.basis {
            Basis::Exact { draw, .. } => Some(Odds::new(self.value, draw)),
            _ => None,
        }
    }

    /// Whether it is known to win (1) or to lose (-1), with best play.
    pub fn is_sure(self, result: f64) -> bool {
        self.basis != Basis::Estimate && self.value == result
    }

    fn is_as_good_as(self, top: Self) -> bool {
        let is_close = self.value > top.value - ESTIMATE_ERROR;
        is_close && !self.is_sure(-1.0) && self.is_sure(1.0) == top.is_sure(1.0)
    }
}

impl From<MoveValue> for Worth {
    fn from(MoveValue { square, odds, turns_left }: MoveValue) -> Self {
        Self { square, value: odds.value(), basis: Basis::Exact { draw: odds.draw(), turns_left } }
    }
}

impl From<Advice> for Worth {
    fn from(Advice { square, value, proof, .. }: Advice) -> Self {
        match proof {
            Some(_) => Self { square, value: value.round(), basis: Basis::Proven },
            None => Self { square, value, basis: Basis::Estimate },
        }
    }
}
