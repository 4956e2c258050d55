//! The analysis board, and what was skill in a game and what was luck.
//!
//! It only ever reads a game, so no score or save can change.

pub mod editor;
mod moves;
mod queries;
mod quiz;
mod route;
mod scene;
mod tree;
mod why;

pub use editor::Editor;
pub use quiz::{Guide, Quiz};
pub use tree::{NodeId, Tree};
pub use why::{Branch, Why};

pub use crate::model::values::review::{Blame, Findings, Ledger, Review};

use serde::{Deserialize, Serialize};

use crate::game::{Record, Setup, Square, Turn};
use crate::machine::question::{Answer, Question};
use crate::machine::roll;
use crate::model::values::{Dice, Game, Notice, Problem};
use crate::notation::FailedCheck;
use crate::notation::move_list::MoveList;
use crate::notation::route::AnalysisRoute;

/// A game on the analysis board, with all that has been tried in it. What the engine has said is
/// not kept over a reload, as it says the same again.
#[derive(Debug, Serialize, Deserialize)]
pub struct Study {
    /// Its game is the main line, and never changes.
    review: Review,
    tree: Tree,
    /// One line of the tree. Its cursor is the position shown, and is the only cursor.
    line: Record,
    /// The search for a better move than the game's, in the position shown.
    quiz: Option<Quiz>,
    /// The turns that the quiz has been to.
    asked: Vec<usize>,
    /// Whether the board goes to the worst mistake when the review is ready.
    awaits_review: bool,
    why: Option<Why>,
    /// If the lines are a bot's, which `tricky check` has judged already.
    check: Option<FailedCheck>,
    /// Whether each mark shows the number of its turn.
    #[serde(default)]
    shows_order: bool,
    #[serde(skip)]
    pointed: Option<Square>,
    #[serde(skip)]
    effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Goes to the worst mistake, once that is known.
    Review,
    /// Adds a link's lines, and goes to its place.
    Open(Box<AnalysisRoute>),
    /// These moves become the game. With none, it is a position that has been set up.
    Load(Box<MoveList>),

    Tap(Square),
    /// A move, or a list of them from the start.
    Type(String),
    Play(Turn),
    /// Sets what lightning did after the last move.
    Strike(Option<Square>),
    Roll,
    Walk(Walk),

    /// Asks for a better move in this turn of the game, counted from 0.
    Ask(usize),
    Reveal,

    /// The top move whose line is drawn.
    Point(Option<Square>),
    Explain(Option<Why>),
    /// Plays a turn, and explains this reply to it.
    Descend(Turn, Square),
    /// Plays a winning move and a try of the defender's, and explains the move that beats it.
    Refute {
        attack: Square,
        defence: Square,
        answer: Square,
    },
    ShowOrder(bool),

    SetUp,
    TryAgain,
    /// The answer to [`Study::question`].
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
    /// To the game's own line, after so many turns.
    ToTurn(usize),
    To(NodeId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Notify(Notice),
    Alert(Problem),
    /// The typed text has been taken.
    ClearField,
    /// Opens the editor on this position.
    Edit(Setup),
    /// Starts a second try of this game, from its cursor.
    TryAgain(Box<Game>),
}

impl Study {
    /// It shows the end of the whole game, undone turns too.
    pub fn of(game: &Game) -> Self {
        let review = Review::of(game);
        Self {
            tree: vec![game.record.turns().to_vec()].into(),
            line: review.game.record.clone(),
            review,
            quiz: None,
            asked: Vec::new(),
            awaits_review: false,
            why: None,
            check: None,
            pointed: None,
            shows_order: false,
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, action: Action, dice: &mut Dice) -> Vec<Effect> {
        match action {
            Action::Review => self.start_review(),
            Action::Open(route) => self.open(&route),
            Action::Load(list) => self.load(*list),

            Action::Tap(square) => {
                if let Err(refusal) = self.tap(square) {
                    self.effects.push(Effect::Notify(Notice::Refused(refusal)));
                }
            }
            Action::Type(text) => {
                let taken = self.take_typed(&text);
                self.effects.push(taken.map_or_else(Effect::Alert, |()| Effect::ClearField));
            }
            Action::Play(turn) => _ = self.play(turn),
            Action::Strike(strike) => {
                self.replay(|_, square| Ok(Turn::new(square).with_strike(strike)))
            }
            Action::Roll => self.replay(|before, square| roll(before, square, dice)),
            Action::Walk(walk) => self.walk(walk),

            Action::Ask(turn) => self.ask(turn),
            Action::Reveal => self.quiz = self.quiz.and(Some(Quiz::Revealed)),

            Action::Point(square) => self.pointed = square,
            Action::Explain(why) => {
                self.seek(self.cursor());
                self.why = why;
            }
            Action::Descend(turn, square) => {
                if self.play(turn).is_ok() {
                    self.why = Some(Why { square, opened: None });
                }
            }

            Action::Refute { attack, defence, answer: square } => {
                if [attack, defence].into_iter().all(|it| self.play(Turn::new(it)).is_ok()) {
                    self.why = Some(Why { square, opened: None });
                }
            }
            Action::ShowOrder(is_shown) => self.shows_order = is_shown,

            Action::SetUp => self.effects.push(Effect::Edit(self.position().setup())),
            Action::TryAgain => self.effects.push(Effect::TryAgain(self.second_try().into())),
            Action::Answered(answered) => self.take_answer(*answered),
        }
        std::mem::take(&mut self.effects)
    }

    fn take_answer(&mut self, (question, answer): (Question, Answer)) {
        if self.review.question() == Some(question) {
            self.review.take_answer(&answer);
        } else {
            self.review.learn(question, answer);
        }
        self.follow_review();
        self.follow_findings();
    }
}
