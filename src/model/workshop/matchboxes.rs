//! The bench where the matchboxes are played against, and trained.

use serde::{Deserialize, Serialize};

use super::{Bout, Context, Effect};
use crate::game::{Outcome, Position, Rules, Square};
use crate::machine::Player;
use crate::machine::matchboxes::Matchboxes;
use crate::model::values::training::{Replies, Training};
use crate::model::values::{Piece, Sound};

/// How many games one press trains for.
pub const SESSION: u32 = 100;
/// So many are played between two points of the curve, and two drawings of the page.
const GAMES_TO_A_POINT: u32 = 50;
/// How long the open box is shown, and then the bead that is drawn.
const BOX_MS: u32 = 900;
const BEAD_MS: u32 = 600;

#[derive(Debug, Serialize, Deserialize)]
pub struct MatchboxBench {
    pub bout: Bout,
    pub hand: Hand,
    /// Once the game on the board has been learned from, which of their games it was.
    learned_as: Option<u32>,
    /// A reload ends the training, and keeps what it has taught.
    #[serde(skip)]
    games_owed: u32,
    #[serde(skip)]
    replies: Replies,
}

/// What the machine has found in its box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hand {
    /// It has yet to reach in.
    Waiting,
    Bead(Square),
    /// The box was empty, so it has resigned.
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Tap(Square),
    NewGame,
    Train,
    SetTrainer(Player),
    Forget,
}

/// A box that the game on the board has opened.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenBox {
    pub position: Position,
    pub beads: Vec<(Square, u32)>,
    pub drawn: Option<Square>,
}

impl MatchboxBench {
    pub fn outcome(&self) -> Option<Outcome> {
        let resigned = Outcome::Won(Matchboxes::SIDE.other());
        self.bout.position().outcome().or((self.hand == Hand::Empty).then_some(resigned))
    }

    pub fn is_training(&self) -> bool {
        self.games_owed > 0
    }

    pub fn open_boxes(&self, boxes: &Matchboxes) -> Vec<OpenBox> {
        let in_hand = if let Hand::Bead(square) = self.hand { Some(square) } else { None };
        let drawn = self.bout.record.turns().iter().map(|it| Some(it.square)).chain([in_hand]);
        let open =
            |(position, drawn)| Some(OpenBox { position, beads: boxes.beads(&position)?, drawn });
        self.bout.record.positions().zip(drawn).filter_map(open).collect()
    }

    pub(super) fn pause(&self) -> Option<u32> {
        match self.hand {
            _ if self.is_training() => Some(0),
            Hand::Waiting => self.bout.is_machines_turn().then_some(BOX_MS),
            Hand::Bead(_) => Some(BEAD_MS),
            Hand::Empty => None,
        }
    }

    /// Back may lead to a finished game, after which the beads have changed again.
    pub(super) fn show(&mut self, cx: &Context) {
        if self.outcome().is_some()
            && self.learned_as != Some(cx.handiwork.training().boxes.games())
        {
            self.start_game();
        }
    }

    /// Trains some more, or draws a bead, or plays it.
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        match self.hand {
            _ if self.is_training() => {
                let (mut training, games) =
                    (cx.handiwork.training().clone(), self.games_owed.min(GAMES_TO_A_POINT));
                training.train(games, &mut self.replies, cx.dice);
                self.games_owed -= games;
                save(training, cx);
            }
            Hand::Waiting => {
                let bead = cx.handiwork.training().boxes.draw_bead(self.bout.position(), cx.dice);
                self.hand = bead.map_or(Hand::Empty, Hand::Bead);
                // With its first box empty, there has been no game to win or to learn from.
                if bead.is_none() && !self.bout.record.turns().is_empty() {
                    cx.effects.push(Effect::Sound(Sound::Win));
                    self.learn_if_over(cx);
                }
            }
            Hand::Bead(square) => {
                self.hand = Hand::Waiting;
                self.bout.play(square, cx);
                self.learn_if_over(cx);
            }
            Hand::Empty => {}
        }
    }

    pub(super) fn update(&mut self, action: Action, cx: &mut Context) {
        let training = cx.handiwork.training();
        match action {
            Action::Tap(_) if self.outcome().is_some() => self.start_game(),
            Action::Tap(square) => {
                self.bout.tap(square, cx);
                self.learn_if_over(cx);
            }
            Action::NewGame => self.start_game(),
            Action::Train => {
                self.start_game();
                self.games_owed += SESSION;
            }
            Action::SetTrainer(trainer) if trainer == training.curve.trainer => {}
            Action::SetTrainer(trainer) => {
                let mut training = training.clone();
                training.set_trainer(trainer, &mut self.replies);
                save(training, cx);
            }
            Action::Forget => {
                save(
                    Training::new(Matchboxes::default(), training.curve.trainer, &mut self.replies),
                    cx,
                );
                self.start_game();
                self.games_owed = 0;
            }
        }
    }

    fn start_game(&mut self) {
        (self.bout, self.hand) = (Bout::new(Rules::default(), Matchboxes::SIDE), Hand::Waiting);
        self.learned_as = None;
    }

    fn learn_if_over(&mut self, cx: &mut Context) {
        if let Some(outcome) = self.outcome() {
            let mut training = cx.handiwork.training().clone();
            training.learn(&self.bout.record, outcome, &mut self.replies);
            self.learned_as = Some(training.boxes.games());
            save(training, cx);
        }
    }
}

impl Default for MatchboxBench {
    fn default() -> Self {
        let bout = Bout::new(Rules::default(), Matchboxes::SIDE);
        Self {
            bout,
            hand: Hand::Waiting,
            learned_as: None,
            games_owed: 0,
            replies: Replies::default(),
        }
    }
}

fn save(training: Training, cx: &mut Context) {
    cx.effects.push(Effect::Save(Piece::Matchboxes(training.into())));
}
