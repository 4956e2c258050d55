//! What the player is doing. It touches no clock, storage or browser: an action goes in, and
//! effects come out.
//!
//! It has six parts, each with its own state, `Action`, `Effect` and `update`. No part names
//! another: `root` is where they meet, and `values` has the types that they share.

pub mod analysis;
pub mod learn;
pub mod play;
pub mod remote;
pub mod saved;
pub mod workshop;

mod root;
mod values;

pub use root::{Action, Channel, Choice, Effect, Group, LADDER, Offer, Row, Screen, history};
pub use values::*;

use time::Date;

use crate::game::Square;
use crate::notation::GameId;
use analysis::Study;
use learn::{Puzzles, Reviewed};
use play::Play;
use remote::Remote;
use root::{Crumb, EngineClient, Valuations, Visit};
use saved::{Change, Saved};

#[derive(Debug)]
pub struct Model {
    // These three go on whatever is on screen.
    pub play: Play,
    pub saved: Saved,
    pub remote: Remote,

    // Where the player is. Only `root/navigation.rs` changes these three.
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    /// Where Back leads, the nearest last.
    trail: Vec<Crumb>,

    /// The row of the dialog's list that the player has come back to.
    pub row: Option<usize>,
    /// The square that a finger has aimed at. A second touch plays it.
    pub aim: Option<Square>,
    /// `None` until the visit has started.
    visit: Option<Visit>,
    /// The analysis board as it last closed, so that its variations are there on coming back.
    last_study: Option<Box<Study>>,

    pub notice: Option<Notice>,
    pub problem: Option<Problem>,
    /// The puzzles, once a page has needed them and they have been downloaded.
    pub puzzles: Option<Puzzles>,
    pub clock: Clock,
    /// Whether it is an app on an iPhone's home screen, whose storage is apart from Safari's.
    pub is_apart_from_safari: bool,
    /// The game whose link the browser has been given to send.
    sending: Option<GameId>,
    /// Whether the game on the board has just brought a star.
    has_new_star: bool,
    /// The pause that the screen has asked for, in ms.
    pause: Pending<u32>,
    engine: EngineClient,
    valuations: Valuations,
    reviewed: Reviewed,
    dice: Dice,
    /// What this update has for storage, which takes it all at once.
    changes: Vec<Change>,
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
            screen: Screen::Play,
            dialog: None,
            row: None,
            aim: None,
            trail: Vec::new(),
            visit: None,
            last_study: None,
            notice: None,
            problem: None,
            puzzles: None,
            clock: Clock { now: 0, today: Date::MIN },
            is_apart_from_safari: false,
            sending: None,
            has_new_star: false,
            pause: Pending::default(),
            engine: EngineClient::default(),
            valuations: Valuations::default(),
            reviewed: Reviewed::default(),
            dice,
            changes: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// Takes an action of the person's. They have moved on, so old messages and any aim go.
    pub fn request(&mut self, action: Action, clock: Clock) -> Vec<Effect> {
        (self.notice, self.aim) = (None, None);
        let ended = self.problem.take_if(|problem| problem.ends_with_next_request());
        // Whatever did not download gets another go.
        self.engine.retry();
        if ended == Some(Problem::NoPuzzles) {
            self.effects.push(Effect::FetchPuzzles);
        }
        self.update(action, clock)
    }

    /// Takes what a timer, a worker or the browser reports.
    pub fn update(&mut self, action: Action, clock: Clock) -> Vec<Effect> {
        self.clock = clock;
        self.dispatch(action);
        // What the state now calls for is worked out here, once.
        self.ask_engine();
        self.grant_stars();
        self.sync_pause();
        self.use_quiet_moment();
        self.outdate_displaced();
        self.record_place();
        // Storage comes first, so that nothing is sent to a friend before it is saved.
        let changes = std::mem::take(&mut self.changes);
        let store = (!changes.is_empty()).then_some(Effect::Store(changes));
        store.into_iter().chain(self.effects.drain(..)).collect()
    }
}
