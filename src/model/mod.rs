//! What the player is doing. It touches no clock, storage or browser: an action goes in, and
//! effects come out.
//!
//! It has five parts, each with its own state, `Action` and `update`. No part names another.
//! The root holds them, and `root` is where one hears of another.

pub mod analysis;
pub mod learn;
pub mod play;
pub mod remote;
pub mod saved;

mod root;
mod values;

pub use root::{Action, Channel, Effect, LADDER, Offer};
pub use values::*;

use time::Date;

use analysis::{Analysis, Verdict};
use learn::Learn;
use play::Play;
use remote::Remote;
use root::EngineClient;
use saved::Saved;

use crate::machine::question::{Answer, Question};

#[derive(Debug)]
pub struct Model {
    pub play: Play,
    pub saved: Saved,
    pub remote: Remote,
    pub analysis: Analysis,
    pub learn: Learn,

    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub problem: Option<Problem>,
    /// What decided the game on the board, once it is over.
    pub verdict: Option<Verdict>,
    pub clock: Clock,
    /// Whether the game on the board has just brought a star.
    has_new_star: bool,
    /// What would take a remote game off the board, while the person is asked whether it should.
    held_back: Option<play::Action>,
    engine: EngineClient,
    dice: Dice,
    effects: Vec<Effect>,
}

/// When an action happens.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// In ms since 1970.
    pub now: u64,
    /// The date where the person is.
    pub today: Date,
}

impl Model {
    pub fn new(dice: Dice) -> Self {
        Self {
            play: Play::default(),
            saved: Saved::default(),
            remote: Remote::default(),
            analysis: Analysis::default(),
            learn: Learn::default(),
            dialog: None,
            notice: None,
            problem: None,
            verdict: None,
            clock: Clock { now: 0, today: Date::MIN },
            has_new_star: false,
            held_back: None,
            engine: EngineClient::default(),
            dice,
            effects: Vec::new(),
        }
    }

    /// Takes an action of the person's. They have moved on, so old messages go.
    pub fn request(&mut self, action: Action, clock: Clock) -> Vec<Effect> {
        self.notice = None;
        self.problem.take_if(|problem| problem.ends_with_next_request());
        self.engine.retry();
        self.update(action, clock)
    }

    pub fn update(&mut self, action: Action, clock: Clock) -> Vec<Effect> {
        self.clock = clock;
        self.route(action);
        // The solver answers at once, and an answer can raise another question.
        while let Some(answered) = self.engine.ask(self.question(), &mut self.effects) {
            self.deliver(answered);
        }
        if let Some(answered) =
            self.play.question(self.preferences()).and_then(|it| self.engine.stand_in(it))
        {
            self.update_play(play::Action::Answered(answered.into()));
            self.update_play(play::Action::NoteHelp);
        }
        std::mem::take(&mut self.effects)
    }

    /// There is one engine, and whatever covers the board has it first.
    fn question(&self) -> Option<Question> {
        let of_play = || self.play.question(self.preferences());
        self.analysis.question().or_else(|| self.learn.question()).or_else(of_play)
    }

    fn deliver(&mut self, (question, answer): (Question, Answer)) {
        if self.analysis.question().is_some() {
            self.update_analysis(analysis::Action::Answered((question, answer).into()));
        } else if self.learn.question().is_some() {
            self.update_learn(learn::Action::Answered(answer));
        } else {
            self.update_play(play::Action::Answered((question, answer).into()));
        }
    }
}
