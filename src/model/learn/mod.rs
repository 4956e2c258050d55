//! Puzzles, lessons and practice.

pub mod attempt;
pub mod daily;
pub mod lessons;
mod mistakes;
mod records;
mod route;
mod sets;
mod source;

pub use attempt::{Attempt, Help, Status};
pub use mistakes::Reviewed;
pub use sets::Puzzles;
pub use source::Source;

use serde::{Deserialize, Serialize};
use time::Date;

use crate::machine::question::{Answer, Question};
use crate::model::values::practice::{Card, Deck};
use crate::model::values::progress::{Credit, Exercise, Progress, Tries};
use crate::model::values::{Dice, Game, Notice, Past, Problem, Puzzle, Sound};
use crate::notation::route::LearnRoute;
use mistakes::Mistakes;

/// Long enough to see a move before its reply.
const REPLY_PAUSE_MS: u32 = 500;

#[derive(Debug, Serialize, Deserialize)]
pub struct Learn {
    page: Page,
    #[serde(skip)]
    mistakes: Mistakes,
    #[serde(skip)]
    effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Page {
    Home,
    /// This opens once the puzzles have loaded, or a mistake has been found.
    Loading(LearnRoute),
    Puzzle(Box<Attempt>),
    /// This set, or the practice, has nothing left to do.
    Finished(LearnRoute),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The page has come into view, for the first time or again.
    Shown,
    /// The puzzles have come.
    Loaded,
    Attempt(attempt::Action),
    /// The answer to [`Learn::question`].
    Answered(Answer),
    /// The time that [`Learn::pause`] asked for has passed.
    Paused,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Answered by `Action::Loaded`, if they come.
    FetchPuzzles,
    Sound(Sound),
    Credit(Exercise, Credit),
    Tries(Exercise, Tries),
    Practise(Box<Card>),
    Notify(Notice),
    Alert(Problem),
    /// The typed move has been taken.
    ClearField,
}

/// What it may know of the rest of the model.
pub struct Context<'a> {
    /// In ms since 1970.
    pub now: u64,
    pub today: Date,
    pub dice: &'a mut Dice,
    pub puzzles: Option<&'a Puzzles>,
    pub progress: &'a Progress,
    pub deck: &'a Deck,
    pub reviewed: &'a mut Reviewed,
    /// The game on the board.
    pub game: &'a Game,
    pub past: &'a dyn Past,
}

impl Learn {
    /// The page stays `Loading` until `Action::Shown`.
    pub fn at(route: LearnRoute) -> Self {
        Self { page: Page::Loading(route), mistakes: Mistakes::default(), effects: Vec::new() }
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    /// On the first page, the next mistake to practise, once one has been found.
    pub fn mistake(&self) -> Option<Puzzle> {
        self.mistakes.found
    }

    pub fn is_searching(&self) -> bool {
        self.wants_a_mistake() && !self.mistakes.is_over()
    }

    pub fn question(&self) -> Option<Question> {
        match &self.page {
            Page::Puzzle(attempt) => attempt.question(),
            _ if self.is_searching() => self.mistakes.question(),
            _ => None,
        }
    }

    /// For how many ms it wants to wait, before it goes on.
    pub fn pause(&self) -> Option<u32> {
        match &self.page {
            Page::Puzzle(attempt) => attempt.is_pausing.then_some(REPLY_PAUSE_MS),
            _ => (self.is_searching() && self.mistakes.is_between_games()).then_some(0),
        }
    }

    pub fn update(&mut self, action: Action, mut context: Context) -> Vec<Effect> {
        let context = &mut context;
        match (action, &self.page) {
            (Action::Shown, _) => self.prepare(context),
            (Action::Loaded, _) => {}

            (Action::Attempt(action), Page::Puzzle(_)) => self.attempt(action, context),
            (Action::Answered(answer), Page::Puzzle(_)) => {
                self.attempt(attempt::Action::Answered(answer), context)
            }
            (Action::Paused, Page::Puzzle(_)) => self.attempt(attempt::Action::Paused, context),

            (Action::Answered(answer), _) => self.mistakes.take_answer(&answer, context),
            (Action::Paused, _) => self.mistakes.open_next_game(context),
            // A double tap can outlast the page that it was meant for.
            (Action::Attempt(_), _) => {}
        }
        if let Page::Loading(route) = self.page {
            self.page = self.open(route, context).unwrap_or(Page::Loading(route));
        }
        std::mem::take(&mut self.effects)
    }

    fn wants_a_mistake(&self) -> bool {
        matches!(self.page, Page::Home | Page::Loading(LearnRoute::Home | LearnRoute::Practice))
    }

    fn prepare(&mut self, context: &Context) {
        if self.wants_a_mistake() {
            self.mistakes = Mistakes::search(context);
        }
        if context.puzzles.is_none() && self.route(context.today).needs_puzzles() {
            self.effects.push(Effect::FetchPuzzles);
        }
    }

    fn attempt(&mut self, action: attempt::Action, context: &Context) {
        let Page::Puzzle(attempt) = &mut self.page else { return };
        for effect in attempt.update(action) {
            match effect {
                attempt::Effect::Sound(sound) => self.effects.push(Effect::Sound(sound)),
                attempt::Effect::Notify(notice) => self.effects.push(Effect::Notify(notice)),
                attempt::Effect::Alert(problem) => self.effects.push(Effect::Alert(problem)),
                attempt::Effect::ClearField => self.effects.push(Effect::ClearField),
                attempt::Effect::Record(event) => {
                    self.effects.extend(records::of(event, attempt, context))
                }
            }
        }
    }
}
