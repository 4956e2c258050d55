//! A game taken apart, turn by turn.

mod blame;
mod findings;
mod ledger;
mod proofs;

pub use blame::Blame;
pub use findings::{Findings, Judgement};
pub use ledger::Ledger;

use serde::{Deserialize, Serialize, Serializer};

use crate::game::{Events, Position};
use crate::machine::Engine;
use crate::machine::question::{Answer, Question, Task};
use crate::model::values::Game;

/// Only its game is kept over a reload.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Game")]
pub struct Review {
    pub game: Game,
    /// The position before each turn, and after the last.
    positions: Vec<Position>,
    /// For each turn so far, and then for the last position if play goes on from it.
    judgements: Vec<Judgement>,
    findings: Findings,
    /// Once ready, a review stays ready, though a later finding may raise one more question.
    is_ready: bool,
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

impl Review {
    /// A review of the whole game, undone turns too.
    pub fn of(game: &Game) -> Self {
        let game = game.at_end();
        let positions = game.record.positions().collect();
        let is_ready = game.record.start().outcome().is_some();
        Self { game, positions, judgements: Vec::new(), findings: Findings::default(), is_ready }
    }

    /// The next thing to find out. Once each turn is judged, it works back from a proven loss to the
    /// last turn at which the loser had something better.
    pub fn question(&self) -> Option<Question> {
        let turn = self.judgements.len();
        let Some(&position) = self.positions.get(turn).filter(|it| it.outcome().is_none()) else {
            let judged = self.positions.iter().zip(&self.judgements).rev();
            let mut lost =
                judged.filter(|(_, it)| it.played.is_sure_loss() && !it.top.is_sure_loss());
            return lost
                .find_map(|(position, it)| self.findings.rescue(position, it.played.square));
        };
        let played = self.game.record.played().get(turn);
        Some(Question { position, task: played.map_or(Task::Hints, |it| Task::Judge(it.square)) })
    }

    /// Takes the answer to [`Self::question`].
    pub fn take_answer(&mut self, answer: &Answer) {
        let Some(Question { position, task }) = self.question() else { return };
        let square = match task {
            Task::Rescue(_) => return self.learn(Question { position, task }, answer.clone()),
            Task::Judge(square) => square,
            // The last position has no move, so its best one stands in.
            _ => answer.best.first().expect("the game goes on"),
        };
        self.findings.insert(Question { position, task: Task::Judge(square) }, answer.clone());
        let judgement = self.findings.judgement(&position, square);
        self.judgements.push(judgement.expect("the answer is about this turn"));
        self.revise();
    }

    /// Takes an answer about any position, as it may throw light on the game's.
    pub fn learn(&mut self, question: Question, answer: Answer) {
        self.findings.insert(question, answer);
        self.revise();
    }

    fn revise(&mut self) {
        if !self.is_exact() {
            for (position, judgement) in self.positions.iter().zip(&mut self.judgements) {
                let revised = self.findings.judgement(position, judgement.played.square);
                *judgement = revised.unwrap_or(*judgement);
            }
        }
        self.is_ready = self.is_ready || self.question().is_none();
    }

    /// Whether every value is known. Until then, only the turns can be shown.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// `None` until the turn has been judged.
    pub fn judgement(&self, turn: usize) -> Option<Judgement> {
        self.judgements.get(turn).copied()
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
