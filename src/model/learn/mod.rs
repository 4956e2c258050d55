//! Puzzles, lessons and watching machines. They take the whole screen.

pub mod attempt;
pub mod daily;
pub mod lessons;
mod puzzle;
mod source;
pub mod watch;

pub use attempt::{Attempt, Help, Status};
pub use puzzle::{Goal, Puzzle, Puzzles};
pub use source::Source;
pub use watch::Watch;

use super::Dice;
use super::day::Day;
use super::game::Game;
use super::message::Problem;
use super::pending::{Pending, Ticket};
use super::progress::{Credit, Exercise, Progress};
use super::sound::Sound;
use crate::game::IllegalTurn;
use crate::machine::question::{Answer, Question};
use crate::notation::{Fields, Link, LinkError};

/// Long enough to see a move before its reply.
const REPLY_PAUSE_MS: u32 = 500;

#[derive(Debug, Default)]
pub struct Learn {
    screen: Option<Screen>,
    puzzles: Option<Puzzles>,
    pause: Pending<()>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    /// With why something did not open, if it did not.
    Home(Option<Problem>),
    /// This opens once the puzzles have loaded.
    Loading(Source),
    Puzzle(Box<Attempt>),
    Watch(Box<Watch>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Opens the screen that this link names, or else the first.
    Open(String),
    Close,
    GoHome,
    /// In a set, it starts the first unsolved puzzle from that one on.
    Start(Source),
    OpenWatch,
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
    Solved(Exercise, Credit),
}

/// What it may know of the rest of the model.
pub struct Context<'a> {
    pub today: Day,
    pub dice: &'a mut Dice,
    pub progress: &'a Progress,
    /// The game on the board.
    pub game: &'a Game,
}

impl Learn {
    pub fn screen(&self) -> Option<&Screen> {
        self.screen.as_ref()
    }

    pub fn puzzles(&self) -> Option<&Puzzles> {
        self.puzzles.as_ref()
    }

    pub fn question(&self) -> Option<Question> {
        match self.screen()? {
            Screen::Home(_) | Screen::Loading(_) => None,
            Screen::Puzzle(attempt) => attempt.question(),
            Screen::Watch(watch) => watch.question(),
        }
    }

    pub fn update(&mut self, action: Action, context: Context) -> Vec<Effect> {
        let Context { today, dice, progress, game } = context;
        let needs_puzzles = matches!(action, Action::Open(_) | Action::Start(_));
        match (action, &mut self.screen) {
            (Action::Open(link), _) => self.screen = Some(self.linked(&link, today, progress)),
            (Action::Close, _) => self.screen = None,
            (Action::GoHome, _) => self.screen = Some(Screen::Home(None)),
            (Action::Start(source), _) => self.screen = Some(self.started(source, progress)),
            (Action::OpenWatch, _) => {
                self.screen = Some(Screen::Watch(Watch::new(game.rules()).into()))
            }
            (Action::Attempt(action), Some(Screen::Puzzle(attempt))) => attempt.update(action),
            (Action::Watch(action), Some(Screen::Watch(watch))) => watch.update(action),
            // Its screen has gone.
            (Action::Attempt(_) | Action::Watch(_), _) => {}
            (Action::Loaded(text), _) => self.take_puzzles(text, progress),
            (Action::Answered(answer), _) => self.take_answer(answer, dice),
            (Action::Paused(ticket), _) => self.end_pause(ticket),
        }
        let mut effects = Vec::from_iter(self.follow_pause());
        if needs_puzzles && self.puzzles.is_none() {
            effects.push(Effect::FetchPuzzles);
        }
        if let Some(Screen::Puzzle(attempt)) = &mut self.screen {
            effects.extend(attempt.take_effects());
            // Saving the same credit again changes nothing.
            if attempt.status == Status::Solved
                && let Some(exercise) = attempt.source.exercise()
            {
                effects.push(Effect::Solved(exercise, attempt.credit(today)));
            }
        }
        effects
    }

    fn linked(&self, link: &str, today: Day, progress: &Progress) -> Screen {
        let fields = Fields::of(link);
        let refused = |error| Screen::Home(Some(Problem::Link(error)));
        if let Some(date) = fields.get("puzzle") {
            return match if date == "daily" { Some(today) } else { Day::read(date) } {
                Some(day) => self.started(Source::Daily(day), progress),
                None => refused(fields.refuse("puzzle", "daily or 2027-01-31")),
            };
        }
        match fields.get("ask").map(|_| link.parse::<Link>()) {
            None => Screen::Home(None),
            Some(Err(error)) => refused(error),
            Some(Ok(Link { record, .. })) if record.position().outcome().is_some() => {
                refused(LinkError::Illegal(record.turns().len() + 1, IllegalTurn::GameOver))
            }
            Some(Ok(Link { record, .. })) => {
                let asked = Puzzle { start: *record.position(), goal: Goal::BestMove };
                Screen::Puzzle(Attempt::new(Source::Question, asked).into())
            }
        }
    }

    fn started(&self, mut source: Source, progress: &Progress) -> Screen {
        if let (Source::Set(set, index), Some(puzzles)) = (&mut source, &self.puzzles) {
            *index = puzzles.next_unsolved(*set, *index, progress);
        }
        match source.puzzle(self.puzzles()) {
            Some(puzzle) => Screen::Puzzle(Attempt::new(source, puzzle).into()),
            None => Screen::Loading(source),
        }
    }

    fn take_puzzles(&mut self, text: Option<String>, progress: &Progress) {
        self.puzzles = self.puzzles.take().or_else(|| Puzzles::read(&text?));
        self.screen = Some(match (&self.screen, &self.puzzles) {
            (&Some(Screen::Loading(source)), Some(_)) => self.started(source, progress),
            (Some(Screen::Loading(_) | Screen::Home(None)), None) => {
                Screen::Home(Some(Problem::PartNotLoaded))
            }
            _ => return,
        });
    }

    fn take_answer(&mut self, answer: Answer, dice: &mut Dice) {
        match &mut self.screen {
            Some(Screen::Puzzle(attempt)) => attempt.take_answer(answer),
            Some(Screen::Watch(watch)) => watch.take_answer(&answer, dice),
            _ => {}
        }
    }

    /// Starts the pause that the screen wants, or drops one that it no longer does.
    fn follow_pause(&mut self) -> Option<Effect> {
        let wanted = match self.screen() {
            Some(Screen::Puzzle(attempt)) => attempt.is_pausing.then_some(REPLY_PAUSE_MS),
            Some(Screen::Watch(watch)) => watch.pause,
            _ => None,
        };
        let Some(ms) = wanted else {
            self.pause.cancel();
            return None;
        };
        self.pause.job().is_none().then(|| Effect::Pause(ms, self.pause.start(())))
    }

    fn end_pause(&mut self, ticket: Ticket) {
        match (self.pause.finish(ticket), &mut self.screen) {
            (Some(()), Some(Screen::Puzzle(attempt))) => attempt.end_pause(),
            (Some(()), Some(Screen::Watch(watch))) => watch.pause = None,
            _ => {}
        }
    }
}
