//! Puzzles, lessons, the study board and watching machines. They take the whole screen.

mod attempt;
pub mod daily;
pub mod lessons;
pub mod puzzle;
mod study;
mod watch;

pub use attempt::{Attempt, Source, Status};
pub use study::Study;
pub use watch::{CHANCES, SERIES, Watch};

use puzzle::{Goal, Puzzle};

use crate::game::{IllegalTurn, Mark, Rules, Square};
use crate::machine::Level;
use crate::machine::question::{Answer, Question};
use crate::model::day::Day;
use crate::model::progress::{Credit, Exercise, Progress, Set};
use crate::model::{Dice, Game, Problem, Sound};
use crate::notation::{Fields, Link, LinkError};

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    /// With why a link did not open, if one did not.
    Home(Option<Problem>),
    Puzzle(Box<Attempt>),
    Study(Study),
    Watch(Box<Watch>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Home,
    Open(Source),
    Study,
    Watch,
    Square(Square),
    /// Takes back a wrong move, empties the study board, or starts the machines afresh.
    Reset,
    /// A hint and then the answer, or the odds on the study board.
    Help,
    SetRules(Rules),
    SetFirst(Mark),
    SetInto(Option<Square>),
    SetLevel(Mark, Level),
    Run(bool),
    Advance,
    RunSeries,
}

/// What a screen wants done.
#[derive(Clone, Debug, PartialEq)]
pub enum Wish {
    Play(Sound),
    Solved(Exercise, Credit),
}

impl Screen {
    /// The screen that a link names. With no link, it is the first.
    pub fn open(link: &str, today: Day) -> Self {
        let fields = Fields::of(link);
        let puzzle = |attempt| Self::Puzzle(Box::new(attempt));
        let refused = |error| Self::Home(Some(Problem::Link(error)));
        match (fields.get("puzzle"), fields.get("ask").map(|_| link.parse::<Link>())) {
            (Some("daily"), _) => puzzle(Attempt::of(Source::Daily(today))),
            (Some(date), _) => match Day::read(date) {
                Some(day) => puzzle(Attempt::of(Source::Daily(day))),
                None => refused(fields.refuse("puzzle", "daily or 2027-01-31")),
            },
            (_, Some(Ok(link))) if link.record.position().outcome().is_some() => {
                refused(LinkError::Illegal(link.record.turns().len() + 1, IllegalTurn::GameOver))
            }
            (_, Some(Ok(link))) => {
                let asked = Puzzle { start: *link.record.position(), goal: Goal::BestMove };
                puzzle(Attempt::new(Source::Question, asked))
            }
            (_, Some(Err(error))) => refused(error),
            (None, None) => Self::Home(None),
        }
    }

    pub fn take(&mut self, step: Step, game: &Game) {
        match (step, &mut *self) {
            (Step::Home, _) => *self = Self::Home(None),
            (Step::Open(source), _) => *self = Self::Puzzle(Box::new(Attempt::of(source))),
            (Step::Study, _) if game.forbids_help() => {
                *self = Self::Study(Study::of(game.record.start()))
            }
            (Step::Study, _) => *self = Self::Study(Study::of(game.position())),
            (Step::Watch, _) => *self = Self::Watch(Box::new(Watch::new(game.rules()))),
            (_, Self::Puzzle(attempt)) => attempt.take(step),
            (_, Self::Study(study)) => study.take(step),
            (_, Self::Watch(watch)) => watch.take(step),
            (_, Self::Home(_)) => {}
        }
    }

    pub fn question(&self) -> Option<Question> {
        match self {
            Self::Home(_) => None,
            Self::Puzzle(attempt) => attempt.question(),
            Self::Study(study) => study.question(),
            Self::Watch(watch) => watch.question(),
        }
    }

    /// Takes the answer to [`Self::question`].
    pub fn learn(&mut self, answer: Answer, dice: &mut Dice) {
        match self {
            Self::Home(_) => {}
            Self::Puzzle(attempt) => attempt.learn(answer),
            Self::Study(study) => study.hints = Some(answer),
            Self::Watch(watch) => watch.learn(&answer, dice),
        }
    }

    /// How long it is pausing for, in ms, so that each move can be seen.
    pub fn pause(&self) -> Option<u32> {
        match self {
            Self::Puzzle(attempt) => attempt.is_pausing.then_some(500),
            Self::Watch(watch) => watch.pause,
            _ => None,
        }
    }

    pub fn end_pause(&mut self) {
        match self {
            Self::Puzzle(attempt) => attempt.end_pause(),
            Self::Watch(watch) => watch.pause = None,
            _ => {}
        }
    }

    pub fn wishes(&mut self, today: Day) -> Vec<Wish> {
        match self {
            Self::Puzzle(attempt) => attempt.wishes(today),
            _ => Vec::new(),
        }
    }
}

/// The first puzzle of a set from `index` on, going round, that has not been solved.
pub fn next_unsolved(set: Set, index: usize, progress: &Progress) -> Source {
    let count = set.len();
    let mut places = (index..index + count).map(|index| index % count);
    let unsolved = places.find(|&index| !progress.is_solved(Exercise::Puzzle(set, index)));
    Source::Set(set, unsolved.unwrap_or(index % count))
}
