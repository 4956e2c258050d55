use tricky_tic_tac_toe::game::{Position, SquareSet};
use tricky_tic_tac_toe::machine::Solution;

use super::question::THINKING_MS;
use super::{Estimate, Game, Mistake, Question, Reason, mover_of};

/// A move that gives away less than this is as good as the best.
const NEGLIGIBLE: f64 = 1e-8;
/// The same, where values are only estimates.
const NEGLIGIBLE_ESTIMATE: f64 = 0.2;
/// About how long the search spends on a whole game.
const SEARCH_MS: usize = 3000;

/// A game taken apart into skill and luck. Values are the chance of winning
/// minus the chance of losing, for the [`viewer`](Game::viewer).
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Its cursor is after the turn shown.
    pub game: Game,
    /// The value before each turn, and after the last.
    pub values: Vec<f64>,
    /// The value of each move played, before chance acted.
    played: Vec<f64>,
    /// What the search found before each turn so far. It is empty on 3 by 3.
    pub estimates: Vec<Estimate>,
    /// The position before each turn, and after the last.
    positions: Vec<Position>,
}

/// Where a game's value came from. The parts add up to `result`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ledger {
    pub opening: f64,
    pub own_skill: f64,
    pub rival_skill: f64,
    pub luck: f64,
    pub result: f64,
}

impl Review {
    /// A review of the turns before the game's cursor, if there are any.
    ///
    /// On 3 by 3 it is ready at once. On larger boards it has questions for the search.
    pub fn of(game: &Game) -> Option<Self> {
        let mut review = Self {
            game: game.clone(),
            values: Vec::new(),
            played: Vec::new(),
            estimates: Vec::new(),
            positions: game.record.positions().take(game.cursor() + 1).collect(),
        };
        if let Some(solution) = Solution::of(game.record.rules()) {
            for (turn, position) in review.positions.iter().enumerate() {
                let sign = review.sign(turn);
                review.values.push(sign * solution.odds(position).value());
                if let Some(played) = game.record.played().get(turn) {
                    review
                        .played
                        .push(sign * solution.move_value(position, played.square)?.odds.value());
                }
            }
        }
        (game.cursor() > 0).then_some(review)
    }

    pub fn is_exact(&self) -> bool {
        self.game.record.rules().size() == 3
    }

    pub fn has_luck(&self) -> bool {
        self.game.record.rules().tricky().is_some()
    }

    /// Whether every value is known. Until then, only the turns can be shown.
    pub fn is_ready(&self) -> bool {
        self.values.len() == self.positions.len()
    }

    /// The next thing to find out: a position's best move, or the worth of the one played.
    pub(super) fn question(&self) -> Option<Question> {
        let turn = self.played.len();
        let position = *self.positions.get(turn).filter(|_| !self.is_ready())?;
        let among = match self.values.get(turn) {
            None => position.legal_moves(),
            Some(_) => SquareSet::EMPTY.with(self.game.record.turns()[turn].square),
        };
        let ms = (SEARCH_MS / self.positions.len()).clamp(5, THINKING_MS as usize) as u32;
        Some(Question { position, among, ms })
    }

    /// Takes the answer to [`Self::question`].
    pub(super) fn learn(&mut self, estimate: Estimate) {
        let turn = self.played.len();
        let value = self.sign(turn) * estimate.value;
        let is_first_answer = self.values.len() == turn;
        if is_first_answer {
            self.add_value(value);
            self.estimates.push(estimate);
        }
        if self.is_ready() {
            return;
        }
        if !self.has_luck()
            || !is_first_answer
            || estimate.square == self.game.record.turns()[turn].square
        {
            self.played.push(value);
            if let Some(outcome) = self.positions[turn + 1].outcome() {
                self.add_value(outcome.value_for(self.game.viewer()));
            }
        }
    }

    /// Where chance had no say, the move before is worth what the new position is.
    fn add_value(&mut self, value: f64) {
        let is_over = self.positions[self.values.len()].outcome().is_some();
        if (!self.has_luck() || is_over)
            && let Some(played) = self.played.last_mut()
        {
            *played = value;
        }
        self.values.push(value);
    }

    pub fn turns(&self) -> usize {
        self.positions.len() - 1
    }

    /// Whether the last turn reviewed ended the game.
    pub fn is_finished(&self) -> bool {
        self.positions[self.turns()].outcome().is_some()
    }

    /// What the move played did, against the best move.
    pub fn skill(&self, turn: usize) -> f64 {
        self.played[turn] - self.values[turn]
    }

    /// What chance did, against its average.
    pub fn luck(&self, turn: usize) -> f64 {
        self.values[turn + 1] - self.played[turn]
    }

    pub fn ledger(&self) -> Ledger {
        let (opening, result) = (self.values[0], self.values[self.turns()]);
        let mut ledger = Ledger { opening, own_skill: 0.0, rival_skill: 0.0, luck: 0.0, result };
        for turn in 0..self.turns() {
            let is_own = mover_of(turn) == self.game.viewer();
            *if is_own { &mut ledger.own_skill } else { &mut ledger.rival_skill } +=
                self.skill(turn);
            ledger.luck += self.luck(turn);
        }
        ledger
    }

    pub fn mistake(&self, turn: usize) -> Option<Mistake> {
        let negligible = if self.is_exact() { NEGLIGIBLE } else { NEGLIGIBLE_ESTIMATE };
        if !self.is_ready() || self.cost(turn) < negligible {
            return None;
        }
        let (position, played) = (&self.positions[turn], self.game.record.turns()[turn].square);
        let better = match self.estimates.get(turn) {
            Some(estimate) => estimate.square,
            None => Solution::of(position.rules())?.best_moves(position).first()?,
        };
        (better != played).then(|| Mistake {
            turn,
            better,
            reason: Reason::find(position, played, better),
        })
    }

    /// The earliest of the costliest moves that a person made.
    pub fn worst_mistake(&self) -> Option<Mistake> {
        let mut worst = None;
        // A value can fall after the search's own move, when it sees further next time.
        let is_own_idea = |&turn: &usize| {
            let suggested = self.estimates.get(turn).map(|estimate| estimate.square);
            self.game.is_persons(turn) && suggested != Some(self.game.record.turns()[turn].square)
        };
        for turn in (0..self.turns()).filter(is_own_idea) {
            if worst.is_none_or(|worst| self.cost(turn) > self.cost(worst) + NEGLIGIBLE) {
                worst = Some(turn);
            }
        }
        self.mistake(worst?)
    }

    pub(super) fn show(&mut self, turns: usize) {
        self.game.record.seek(turns.min(self.turns()));
    }

    /// The game as a person found it on the turn shown, or on their last turn before it.
    pub(super) fn before_shown_turn(&self) -> Game {
        let mut game = self.game.clone();
        game.record.seek(game.undo_target().unwrap_or(0));
        game
    }

    /// What a move gave away, for the side that made it.
    fn cost(&self, turn: usize) -> f64 {
        -self.sign(turn) * self.skill(turn)
    }

    /// Turns a value for this turn's mover into one for the viewer, and back.
    fn sign(&self, turn: usize) -> f64 {
        if mover_of(turn) == self.game.viewer() { 1.0 } else { -1.0 }
    }
}
