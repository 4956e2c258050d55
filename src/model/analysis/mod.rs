//! The analysis board, and what was skill in a game and what was luck.

mod address;
mod answers;
mod editor;
mod ledger;
mod lines;
mod mistake;
mod review;
mod scene;
mod study;
mod tour;
mod verdict;
mod why;

pub use answers::Answers;
pub use editor::{Edit, Editor};
pub use ledger::Ledger;
pub use lines::{Lines, Split};
pub use mistake::Mistake;
pub use review::Review;
pub use study::{Guide, Study};
pub use tour::{Quiz, Step};
pub use verdict::{Luck, Verdict};
pub use why::{Branch, Why};

use crate::game::{Square, Turn};
use crate::machine::question::{Answer, Question};
use crate::model::values::{Dice, Game, Notice, Problem};

#[derive(Debug, Default)]
pub struct Analysis {
    /// It is kept when the board closes, so that its variations are there on coming back.
    study: Option<Study>,
    is_open: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Opens a game on its costliest mistake, once that is known.
    Review(Box<Game>),
    /// Opens a game on this line, after so many of its turns.
    Open(Box<Game>, Vec<Turn>, usize),
    Close,

    Tap(Square),
    /// A move, or a list of them from the start.
    Type(String),
    Play(Turn),
    /// Sets what lightning did after the last move.
    Strike(Option<Square>),
    Roll,
    Walk(Walk),
    Step(Step),

    /// The top move whose line is drawn.
    Point(Option<Square>),
    Explain(Option<Why>),
    /// Plays a turn, and explains this reply to it.
    Descend(Turn, Square),

    StartEditing,
    Edit(Edit),
    FinishEditing,
    CancelEditing,
    /// The browser would not copy this.
    CopyByHand(String),
    /// The answer to [`Analysis::question`].
    Answered(Box<(Question, Answer)>),
}

/// A way through the list of moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Walk {
    Back,
    Forward,
    Start,
    End,
    PreviousVariation,
    NextVariation,
    /// A line, and how many of its turns.
    To(usize, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The board shows another position now.
    Changed,
    Notify(Notice),
    Alert(Problem),
    /// The typed text has been taken.
    ClearField,
}

impl Analysis {
    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref().filter(|_| self.is_open)
    }

    /// The game that is on the board, or was when it closed.
    pub fn last_game(&self) -> Option<&Game> {
        self.study.as_ref().map(|study| &study.game)
    }

    pub fn question(&self) -> Option<Question> {
        self.study()?.question()
    }

    /// It only ever reads a game, so no score or save can change.
    pub fn update(&mut self, action: Action, dice: &mut Dice) -> Vec<Effect> {
        match action {
            Action::Review(game) => self.open(&game).start_review(),
            Action::Open(game, turns, cursor) => self.open(&game).show_line(&turns, cursor),
            Action::Close => {
                self.is_open = false;
                return Vec::new();
            }
            action => {
                return self.study.as_mut().map(|it| it.update(action, dice)).unwrap_or_default();
            }
        }
        vec![Effect::Changed]
    }

    fn open(&mut self, game: &Game) -> &mut Study {
        self.is_open = true;
        self.study.take_if(|study| study.game != game.at(usize::MAX));
        self.study.get_or_insert_with(|| Study::of(game))
    }
}
