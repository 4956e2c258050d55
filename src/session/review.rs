use tricky_tic_tac_toe::game::Position;
use tricky_tic_tac_toe::machine::Solution;

use super::{Game, Mistake, Reason, mover_of};

/// A move that gives away less than this is as good as the best.
const NEGLIGIBLE: f64 = 1e-8;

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
    pub fn of(game: &Game) -> Option<Self> {
        let solution = Solution::of(game.record.rules()).filter(|_| game.cursor() > 0)?;
        let mut review = Self { game: game.clone(), values: Vec::new(), played: Vec::new() };
        for (turn, position) in game.record.positions().take(game.cursor() + 1).enumerate() {
            let sign = review.sign(turn);
            review.values.push(sign * solution.odds(&position).value());
            if let Some(played) = game.record.played().get(turn) {
                review
                    .played
                    .push(sign * solution.move_value(&position, played.square)?.odds.value());
            }
        }
        Some(review)
    }

    pub fn turns(&self) -> usize {
        self.played.len()
    }

    /// Whether the last turn reviewed ended the game.
    pub fn is_finished(&self) -> bool {
        let record = &self.game.record;
        self.turns() == record.turns().len() && record.last_position().outcome().is_some()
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
        if self.cost(turn) < NEGLIGIBLE {
            return None;
        }
        let position = self.position_before(turn)?;
        let better = Solution::of(position.rules())?.best_moves(&position).first()?;
        let reason = Reason::find(&position, self.game.record.turns()[turn].square, better);
        Some(Mistake { turn, better, reason })
    }

    /// The earliest of the costliest moves that a person made.
    pub fn worst_mistake(&self) -> Option<Mistake> {
        let mut worst = None;
        for turn in (0..self.turns()).filter(|&turn| self.game.is_persons(turn)) {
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

    fn position_before(&self, turn: usize) -> Option<Position> {
        self.game.record.positions().nth(turn)
    }
}
