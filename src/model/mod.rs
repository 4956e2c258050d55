//! What the player is doing, as a reducer. It touches no clock, storage or browser:
//! an action goes in, and effects come out.

mod action;
pub mod analysis;
pub mod danger;
pub mod day;
mod effect;
mod engine_client;
mod game;
pub mod learn;
mod matchup;
mod message;
mod name;
mod offer;
mod pending;
mod play;
mod preferences;
pub mod progress;
pub mod remote;
mod rooms;
pub mod saved;
mod saving;
pub mod scene;
mod screens;
mod sharing;
mod sheet;
mod sound;
mod start_game;
mod thinking;

use rand::rngs::Xoshiro256PlusPlus;

pub use action::{Action, Channel};
pub use effect::Effect;
pub use engine_client::EngineClient;
pub use game::{Game, Standing};
pub use matchup::{Matchup, Tally};
pub use message::{Notice, Problem, Refusal};
pub use name::Name;
pub use offer::{LADDER, Offer};
pub use pending::{Pending, Ticket};
pub use preferences::{Preference, Preferences, Theme};
pub use sheet::Sheet;
pub use sound::Sound;

use crate::game::{ByMark, Rules, Square};
use crate::notation::{GameId, Players};
use analysis::{Analysis, Verdict};
use day::Day;
use learn::Learn;
use progress::Progress;
use remote::Remote;
use saved::Saved;
use thinking::Thinking;

pub type Dice = Xoshiro256PlusPlus;

#[derive(Debug)]
pub struct Model {
    pub game: Game,
    pub saved: Saved,
    pub sheet: Option<Sheet>,
    pub analysis: Analysis,
    pub learn: Learn,
    /// The date where the person is.
    pub today: Day,
    pub notice: Option<Notice>,
    pub problem: Option<Problem>,
    /// What decided the game, once it is over.
    pub verdict: Option<Verdict>,
    /// Whether the link that opened this game asked for hints.
    has_linked_hints: bool,
    is_from_link: bool,
    /// The unfinished game that this one replaced.
    way_back: Option<GameId>,
    /// The last square that a person played, and when.
    last_tap: Option<(Square, u64)>,
    pub remote: Remote,
    thinking: Thinking,
    dice: Dice,
    /// In ms since 1970.
    now: u64,
    effects: Vec<Effect>,
}

impl Model {
    pub fn new(dice: Dice) -> Self {
        Self {
            game: Game::new(GameId::default(), Rules::default(), Players::default()),
            saved: Saved::default(),
            sheet: None,
            analysis: Analysis::default(),
            learn: Learn::default(),
            today: Day::default(),
            notice: None,
            problem: None,
            verdict: None,
            has_linked_hints: false,
            is_from_link: false,
            way_back: None,
            last_tap: None,
            remote: Remote::default(),
            thinking: Thinking::default(),
            dice,
            now: 0,
            effects: Vec::new(),
        }
    }

    pub fn apply(&mut self, action: Action, now: u64, today: Day) -> Vec<Effect> {
        (self.now, self.today) = (now, today);
        if action.is_a_request() {
            self.notice = None;
            self.problem.take_if(|problem| problem.ends_with_next_request());
        }
        let sheet = self.sheet.clone();
        self.perform(action);
        if self.sheet != sheet {
            self.open_screen();
        }
        self.think();
        std::mem::take(&mut self.effects)
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Start(address) => self.start_visit(&address),
            Action::OpenLink(text) => self.open_link(&text),
            Action::NewGame => self.new_game(),
            Action::PlayAgain if self.game.is_remote() => self.update_remote(remote::Action::Ask),
            Action::PlayAgain => self.play_again(),
            Action::SetPlayers(players) => self.set_players(players),
            Action::SetRules(rules) => self.set_rules(rules),
            Action::Choose(action) => {
                self.sheet = None;
                self.perform(*action);
            }
            Action::Resume(id) => self.resume(id),
            Action::TryAgain(id, turns) => self.try_again(id, turns),

            Action::Play(square) => self.tap(square),
            Action::Type(text) => self.play_typed(&text),
            Action::TakeBack(square) => self.take_back(square),
            Action::Undo => self.undo(),
            Action::Redo => self.seek(self.game.redo_target()),
            Action::FinishDraw => self.finish_draw(),

            Action::Prefer(preference) => self.prefer(preference),
            Action::Show(sheet) => {
                self.sheet = sheet;
                self.show_address();
            }
            Action::FocusField => {
                self.sheet = None;
                self.effects.push(Effect::FocusField);
            }
            Action::ResetScore => {
                self.sheet = None;
                self.update_saved(saved::Action::ResetScore(self.matchup()));
            }
            Action::Understood => self.note_explained(),
            Action::Dismiss => self.dismiss(),
            Action::SendLink(channel) => self.send_link(channel),

            Action::Remote(action) => self.update_remote(action),
            Action::SwapLinks => self.swap_links(),

            Action::Sent(channel) => self.link_sent(channel),
            Action::Answered(ticket, answer) => self.hear(ticket, answer),
            Action::Waited(ticket) => self.end_pause(ticket),
            Action::Saved(action) => self.update_saved(action),
            Action::Refresh => {}

            Action::Analysis(action) => self.analysis.update(action),
            Action::Learn(action) => self.update_learn(action),
            Action::Share { text, link } => {
                self.effects.push(Effect::Send { channel: Channel::ShareSheet, text, link })
            }
        }
    }

    pub fn preferences(&self) -> &Preferences {
        self.saved.data().preferences()
    }

    pub fn progress(&self) -> &Progress {
        self.saved.data().progress()
    }

    /// What the people in the game on the board are called.
    pub fn names(&self) -> ByMark<Name> {
        self.game.names_or(&self.preferences().names)
    }

    pub fn matchup(&self) -> Matchup {
        Matchup::of(&Game { names: self.names(), ..self.game.setup() })
    }

    /// The score that goes with the game on the board.
    pub fn tally(&self) -> Tally {
        self.room().map_or_else(|| self.saved.data().tally(&self.matchup()), |room| room.tally)
    }

    /// The game on the board as it is shown, or else a kept one.
    pub fn game_named(&self, id: GameId) -> Option<&Game> {
        if id == self.game.id { Some(&self.game) } else { self.saved.data().game(id) }
    }

    /// Every change to the game on the board ends here. A person must wait `pause_ms`
    /// for the machine's move, if it is to move.
    fn game_changed(&mut self, pause_ms: u32) {
        self.notice.take_if(|notice| matches!(notice, Notice::Refused(_)));
        self.problem.take_if(|problem| matches!(problem, Problem::Refused(_)));
        self.verdict = Verdict::of(&self.game);
        self.pause(pause_ms);
        self.show_address();
    }

    fn dismiss(&mut self) {
        self.problem = None;
        self.update_saved(saved::Action::DismissProblem);
    }
}
