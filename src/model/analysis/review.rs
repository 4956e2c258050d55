//! A game taken apart, turn by turn.

use serde::{Deserialize, Serialize, Serializer};

use crate::game::{Events, Position, Square, SquareSet};
use crate::machine::Engine;
use crate::machine::judge::{self, Grade};
use crate::machine::question::{Answer, Basis, Question, Task, Worth};
use crate::model::values::Game;

/// Only its game is kept over a reload.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Game")]
pub struct Review {
    pub game: Game,
    /// The position before each turn, and after the last.
    pub(super) positions: Vec<Position>,
    /// For each turn so far, and then for the last position if play goes on from it.
    pub(super) judgements: Vec<Judgement>,
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.game.serialize(to)
    }
}

impl From<Game> for Review {
    fn from(game: Game) -> Self {
        Self::of(&game)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Judgement {
    pub grade: Grade,
    pub top: Worth,
    pub played: Worth,
}

impl Judgement {
    pub fn of(position: &Position, answer: &Answer, square: Square) -> Option<Self> {
        Some(Self {
            grade: judge::grade(position, answer, square)?,
            top: answer.top()?,
            played: answer.worth_of(square)?,
        })
    }
}

impl Review {
    /// A review of the whole game, undone turns too.
    pub fn of(game: &Game) -> Self {
        let game = game.at_end();
        Self { positions: game.record.positions().collect(), game, judgements: Vec::new() }
    }

    /// The next thing to find out.
    pub fn question(&self) -> Option<Question> {
        let turn = self.judgements.len();
        let position = *self.positions.get(turn).filter(|it| it.outcome().is_none())?;
        let played = self.game.record.played().get(turn);
        Some(Question { position, task: played.map_or(Task::Hints, |it| Task::Judge(it.square)) })
    }

    /// Takes the answer to [`Self::question`].
    pub fn take_answer(&mut self, answer: &Answer) {
        let turn = self.judgements.len();
        let played =
            self.game.record.played().get(turn).map(|it| it.square).or(answer.best.first());
        let judgement = played.and_then(|it| Judgement::of(&self.positions[turn], answer, it));
        self.judgements.push(judgement.expect("the answer is about this turn"));
        self.use_hindsight();
    }

    /// Without lightning, a proven result throws light on the moves that led to it. It is carried
    /// back through best moves, to the last turn at which the loser had something better.
    fn use_hindsight(&mut self) {
        let Some(&Judgement { top: mut next, .. }) = self.judgements.last() else { return };
        if self.has_luck() || next.basis == Basis::Estimate {
            return;
        }
        for turn in (0..self.judgements.len() - 1).rev() {
            let Judgement { top, played, grade } = self.judgements[turn];
            if played.basis != Basis::Estimate {
                return;
            }
            let basis = match next.basis {
                Basis::Proven { turns_left } => {
                    Basis::Proven { turns_left: turns_left.saturating_add(1) }
                }
                basis => basis,
            };
            let played = Worth { value: -next.value, basis, ..played };
            if grade != Grade::Best && played.rank() <= top.rank() {
                let best = SquareSet::EMPTY.with(top.square);
                let answer = Answer { best, worths: vec![top, played], ..Answer::default() };
                let grade =
                    judge::grade(&self.positions[turn], &answer, played.square).unwrap_or(grade);
                self.judgements[turn] = Judgement { grade, top, played };
                return;
            }
            // That the best move found does not win is no proof that none does.
            next = if played.value > 0.0 {
                played
            } else {
                Worth { basis: Basis::Estimate, ..played }
            };
            self.judgements[turn] = Judgement { grade: Grade::Best, top: next, played };
        }
    }

    /// Whether every value is known. Until then, only the turns can be shown.
    pub fn is_ready(&self) -> bool {
        self.positions.get(self.judgements.len()).is_none_or(|next| next.outcome().is_some())
    }

    pub fn turns(&self) -> usize {
        self.positions.len() - 1
    }

    pub fn turns_judged(&self) -> usize {
        self.judgements.len().min(self.turns())
    }

    pub fn is_exact(&self) -> bool {
        Engine::of(self.game.rules()).is_exact()
    }

    pub fn has_luck(&self) -> bool {
        self.game.rules().tricky().is_some()
    }

    /// Whether the last turn reviewed ended the game.
    pub fn is_finished(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn events(&self, turn: usize) -> Events {
        self.game.record.events()[turn]
    }

    pub fn before(&self, turn: usize) -> &Position {
        &self.positions[turn]
    }
}
