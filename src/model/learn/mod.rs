//! Puzzles, lessons, practice and watching machines. They take the whole screen.

pub mod address;
pub mod attempt;
pub mod daily;
pub mod lessons;
mod mistakes;
mod records;
mod sets;
mod source;
pub mod watch;

pub use attempt::{Attempt, Help, Status};
pub use sets::Puzzles;
pub use source::Source;
pub use watch::Watch;

use address::Destination;
use mistakes::Mistakes;
use time::Date;

use crate::machine::question::{Answer, Question};
use crate::model::values::practice::{Card, Deck};
use crate::model::values::progress::{Credit, Exercise, Progress, Set};
use crate::model::values::{Dice, Game, Goal, Pending, Problem, Puzzle, Sound, Ticket};

/// Long enough to see a move before its reply.
const REPLY_PAUSE_MS: u32 = 500;

#[derive(Debug, Default)]
pub struct Learn {
    screen: Option<Screen>,
    puzzles: Option<Puzzles>,
    mistakes: Mistakes,
    is_replaying: bool,
    pause: Pending<()>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    /// With why something did not open, if it did not.
    Home(Option<Problem>),
    /// This opens once the puzzles have loaded, or a mistake has been found.
    Loading(Source),
    Puzzle(Box<Attempt>),
    /// This set, or the practice, has nothing left to do.
    Finished(Source),
    Watch(Box<Watch>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Opens the screen that this link names, or else the first.
    Open(String),
    Close,
    GoHome,
    /// In a set, it starts the first puzzle from that one on that is not done.
    Start(Source),
    /// Starts a finished set's puzzle, whether or not it is done.
    Replay(Set, usize),
    Attempt(attempt::Action),
    Watch(watch::Action),
    /// The puzzles' text, unless it did not come.
    Loaded(Option<String>),
    /// The answer to [`Learn::question`].
    Answered(Answer),
    Paused(Ticket),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    FetchPuzzles,
    /// Answered by `Action::Paused`, after so many ms.
    Pause(u32, Ticket),
    Sound(Sound),
    Credit(Exercise, Credit),
    Practise(Box<Card>),
}

/// What it may know of the rest of the model.
pub struct Context<'a> {
    /// In ms since 1970.
    pub now: u64,
    pub today: Date,
    pub dice: &'a mut Dice,
    pub progress: &'a Progress,
    pub deck: &'a Deck,
    /// The game on the board.
    pub game: &'a Game,
    /// The newest first.
    pub saved_games: Vec<&'a Game>,
}

impl Learn {
    pub fn screen(&self) -> Option<&Screen> {
        self.screen.as_ref()
    }

    pub fn puzzles(&self) -> Option<&Puzzles> {
        self.puzzles.as_ref()
    }

    /// On the first screen, the next mistake to practise, once one has been found.
    pub fn mistake(&self) -> Option<Puzzle> {
        self.mistakes.found
    }

    pub fn is_searching(&self) -> bool {
        let wants_one =
            matches!(self.screen, Some(Screen::Home(_) | Screen::Loading(Source::Practice)));
        wants_one && !self.mistakes.is_over()
    }

    /// What comes after an attempt. A finished set that is played again is gone through in order.
    pub fn onward(&self, attempt: &Attempt) -> Action {
        match attempt.source.next() {
            Some(Source::Set(set, index))
                if self.is_replaying && self.puzzles().is_some_and(|it| index < it.count(set)) =>
            {
                Action::Replay(set, index)
            }
            next => next.map_or(Action::GoHome, Action::Start),
        }
    }

    pub fn address(&self, today: Date) -> Option<String> {
        self.screen().map(|screen| address::write(screen, today))
    }

    pub fn question(&self) -> Option<Question> {
        match self.screen()? {
            Screen::Puzzle(attempt) => attempt.question(),
            Screen::Watch(watch) => watch.question(),
            _ => self.mistakes.question().filter(|_| self.is_searching()),
        }
    }

    pub fn update(&mut self, action: Action, mut context: Context) -> Vec<Effect> {
        let context = &mut context;
        let needs_puzzles = matches!(action, Action::Open(_) | Action::Start(_));
        match (action, &mut self.screen) {
            (Action::Open(link), _) => self.open(&link, context),
            (Action::Close, _) => self.screen = None,
            (Action::GoHome, _) => self.show(Screen::Home(None), context),
            (Action::Start(source), _) => self.show(Screen::Loading(source), context),
            (Action::Replay(set, index), _) => {
                (self.screen, self.is_replaying) =
                    (self.attempt(Source::Set(set, index), context), true)
            }
            (Action::Attempt(action), Some(Screen::Puzzle(attempt))) => attempt.update(action),
            (Action::Watch(action), Some(Screen::Watch(watch))) => watch.update(action),
            // Its screen has gone.
            (Action::Attempt(_) | Action::Watch(_), _) => {}
            (Action::Loaded(text), _) => self.take_puzzles(text),
            (Action::Answered(answer), _) => self.take_answer(answer, context.dice),
            (Action::Paused(ticket), _) => self.end_pause(ticket, context),
        }
        if let Some(Screen::Loading(source)) = self.screen {
            self.screen = Some(self.loaded(source, context).unwrap_or(Screen::Loading(source)));
        }
        let mut effects = Vec::from_iter(self.follow_pause());
        if needs_puzzles && self.puzzles.is_none() {
            effects.push(Effect::FetchPuzzles);
        }
        if let Some(Screen::Puzzle(attempt)) = &mut self.screen {
            effects.extend(attempt.sounds.drain(..).map(Effect::Sound));
            for event in std::mem::take(&mut attempt.events) {
                effects.extend(records::of(event, attempt, context));
            }
        }
        effects
    }

    fn open(&mut self, link: &str, context: &Context) {
        let screen = match address::read(link, context.today) {
            Ok(Destination::Home) => Screen::Home(None),
            Ok(Destination::Watch) => Screen::Watch(Watch::new(context.game.rules()).into()),
            Ok(Destination::Puzzle(source)) => Screen::Loading(source),
            Ok(Destination::Question(start)) => {
                let asked = Puzzle { start, goal: Goal::BestMove };
                Screen::Puzzle(Attempt::new(Source::Question, asked, context.today).into())
            }
            Err(error) => Screen::Home(Some(Problem::Link(error))),
        };
        self.show(screen, context);
    }

    fn show(&mut self, screen: Screen, context: &Context) {
        (self.screen, self.is_replaying) = (Some(screen), false);
        self.mistakes = Mistakes::search(context);
    }

    /// `None` while what it needs is still on its way.
    fn loaded(&self, source: Source, context: &Context) -> Option<Screen> {
        match source {
            Source::Practice if self.is_searching() => None,
            Source::Practice => self.attempt(source, context).or(Some(Screen::Finished(source))),
            Source::Set(set, index) => {
                match self.puzzles()?.next_to_do(set, index, context.progress) {
                    Some(index) => self.attempt(Source::Set(set, index), context),
                    None => Some(Screen::Finished(source)),
                }
            }
            _ => self.attempt(source, context),
        }
    }

    fn attempt(&self, source: Source, context: &Context) -> Option<Screen> {
        let puzzle =
            if source == Source::Practice { self.mistake() } else { source.puzzle(self.puzzles()) };
        Some(Screen::Puzzle(Attempt::new(source, puzzle?, context.today).into()))
    }

    fn take_puzzles(&mut self, text: Option<String>) {
        self.puzzles = self.puzzles.take().or_else(|| Puzzles::read(&text?));
        let is_waiting = matches!(
            self.screen,
            Some(Screen::Loading(Source::Daily(_) | Source::Set(..)) | Screen::Home(None))
        );
        if is_waiting && self.puzzles.is_none() {
            self.screen = Some(Screen::Home(Some(Problem::PartNotLoaded)));
        }
    }

    fn take_answer(&mut self, answer: Answer, dice: &mut Dice) {
        match &mut self.screen {
            Some(Screen::Puzzle(attempt)) => attempt.take_answer(answer),
            Some(Screen::Watch(watch)) => watch.take_answer(&answer, dice),
            _ => self.mistakes.take_answer(&answer),
        }
    }

    /// Starts the pause that the screen wants, or drops one that it no longer does.
    fn follow_pause(&mut self) -> Option<Effect> {
        let wanted = match self.screen() {
            Some(Screen::Puzzle(attempt)) => attempt.is_pausing.then_some(REPLY_PAUSE_MS),
            Some(Screen::Watch(watch)) => watch.pause,
            _ => (self.is_searching() && self.mistakes.is_between_games()).then_some(0),
        };
        let Some(ms) = wanted else {
            self.pause.cancel();
            return None;
        };
        self.pause.job().is_none().then(|| Effect::Pause(ms, self.pause.start(())))
    }

    fn end_pause(&mut self, ticket: Ticket, context: &Context) {
        match (self.pause.finish(ticket), &mut self.screen) {
            (None, _) => {}
            (_, Some(Screen::Puzzle(attempt))) => attempt.end_pause(),
            (_, Some(Screen::Watch(watch))) => watch.pause = None,
            _ => self.mistakes.open_next_game(context),
        }
    }
}
