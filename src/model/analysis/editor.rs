//! Setting up a position, by placing marks freely.

use serde::{Deserialize, Serialize};

use super::Findings;
use crate::game::{Mark, Position, Record, Rules, Setup, SetupError, Square};
use crate::machine::question::{Answer, Question};
use crate::model::values::Problem;
use crate::model::values::scene::{Aim, Scene};
use crate::notation::move_list::{self, MoveList};
use crate::notation::route::AnalysisRoute;
use crate::notation::{Link, LinkError, Opponent, Players, parse_move};

#[derive(Debug, Serialize, Deserialize)]
pub struct Editor {
    setup: Setup,
    #[serde(skip)]
    findings: Findings,
    #[serde(skip)]
    effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A square goes from empty to X, to O, and back.
    Change(Square),
    /// A square to change, or a list of moves from the position that has been set up.
    Type(String),
    Clear,
    SetRules(Rules),
    SetFirst(Mark),
    SetInto(Option<Square>),
    Finish,
    /// The answer to [`Editor::question`].
    Answered(Box<(Question, Answer)>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Alert(Problem),
    /// The typed text has been taken.
    ClearField,
    /// The editor closes, and the analysis board gets this position and any moves from it.
    Finished(Box<MoveList>),
}

impl Editor {
    pub fn new(setup: Setup) -> Self {
        Self { setup, findings: Findings::default(), effects: Vec::new() }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn position(&self) -> Result<Position, SetupError> {
        Position::set_up(&self.setup)
    }

    /// While the marks are no position, it is the empty board's.
    pub fn link(&self) -> Link {
        let start = self.position().unwrap_or(Position::new(self.setup.rules));
        Link::new(Record::starting_at(start), Players::new(Opponent::Friend, Mark::X))
    }

    pub fn route(&self) -> AnalysisRoute {
        AnalysisRoute::of(self.link())
    }

    /// Whether every move is known to lose, so that the position makes no question.
    pub fn is_lost(&self) -> bool {
        self.position().is_ok_and(|it| self.findings.get(&it).is_some_and(Answer::is_lost))
    }

    pub fn question(&self) -> Option<Question> {
        self.findings.first_look(&self.position().ok()?)
    }

    pub fn scene(&self, aim: Option<Square>) -> Scene {
        let mut scene = Scene::of(self.link().record.position());
        for spot in &mut scene.spots {
            (spot.mark, spot.is_playable) = (self.mark_at(spot.square), true);
            spot.aim = (aim == Some(spot.square)).then(|| Aim::Change(self.next_mark(spot.square)));
        }
        scene
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Change(square) => self.change(square),
            Action::Type(text) => {
                let taken = self.take_typed(&text);
                self.effects.push(taken.map_or_else(Effect::Alert, |()| Effect::ClearField));
            }
            Action::Clear => self.setup.marks.clear(),
            Action::SetFirst(side) => self.setup.first = side,
            Action::SetInto(board) => self.setup.into = board,
            Action::SetRules(rules) => {
                self.setup.rules = rules;
                self.setup.marks.retain(|&(_, square)| rules.contains(square));
            }
            Action::Answered(answered) => self.findings.insert(answered.0, answered.1),
            Action::Finish => {
                if let Ok(position) = self.position() {
                    self.effects
                        .push(Effect::Finished(Box::new(Record::starting_at(position).into())));
                }
            }
        }
        std::mem::take(&mut self.effects)
    }

    fn mark_at(&self, square: Square) -> Option<Mark> {
        self.setup.marks.iter().find(|&&(_, at)| at == square).map(|&(mark, _)| mark)
    }

    /// What changing a square would leave on it.
    fn next_mark(&self, square: Square) -> Option<Mark> {
        match self.mark_at(square) {
            None => Some(Mark::X),
            Some(Mark::X) => Some(Mark::O),
            Some(Mark::O) => None,
        }
    }

    fn change(&mut self, square: Square) {
        let next = self.next_mark(square);
        self.setup.marks.retain(|&(_, at)| at != square);
        self.setup.marks.extend(next.map(|mark| (mark, square)));
    }

    fn take_typed(&mut self, text: &str) -> Result<(), Problem> {
        match parse_move(text, self.setup.rules) {
            Ok(square) => self.change(square),
            Err(_) if move_list::is_list(text, 2) => {
                let start = self.position().map_err(LinkError::Setup);
                let list = start.and_then(|start| move_list::read(text, start));
                self.effects.push(Effect::Finished(list.map_err(Problem::MoveList)?.into()));
            }
            Err(error) => return Err(Problem::Unreadable(error)),
        }
        Ok(())
    }
}
