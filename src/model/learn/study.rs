//! A board on which marks are placed freely.

use crate::game::{Mark, Position, Record, Rules, Setup, SetupError, Square};
use crate::machine::question::{Answer, Question, Task};
use crate::model::scene::Scene;
use crate::notation::{Link, Opponent, Players};

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub setup: Setup,
    pub shows_odds: bool,
    pub hints: Option<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// A square goes from empty to X, to O, and back.
    Change(Square),
    Clear,
    ShowOdds(bool),
    SetRules(Rules),
    SetFirst(Mark),
    SetInto(Option<Square>),
}

impl Study {
    pub fn of(position: &Position) -> Self {
        Self { setup: position.setup(), shows_odds: false, hints: None }
    }

    pub fn update(&mut self, action: Action) {
        let setup = &mut self.setup;
        match action {
            Action::Change(square) => {
                let old = setup
                    .marks
                    .iter()
                    .position(|&(_, at)| at == square)
                    .map(|at| setup.marks.remove(at).0);
                let new = old.map_or(Some(Mark::X), |old| (old == Mark::X).then_some(Mark::O));
                setup.marks.extend(new.map(|mark| (mark, square)));
            }
            Action::Clear => setup.marks.clear(),
            Action::ShowOdds(is_on) => self.shows_odds = is_on,
            Action::SetFirst(side) => setup.first = side,
            Action::SetInto(board) => setup.into = board,
            Action::SetRules(rules) => {
                setup.rules = rules;
                setup.marks.retain(|&(_, square)| rules.contains(square));
            }
        }
        self.hints = None;
    }

    pub fn position(&self) -> Result<Position, SetupError> {
        Position::set_up(&self.setup)
    }

    /// The position, if play can go on from it.
    pub fn playable(&self) -> Option<Position> {
        self.position().ok().filter(|position| position.outcome().is_none())
    }

    pub fn question(&self) -> Option<Question> {
        let position = self.playable()?;
        (self.shows_odds && self.hints.is_none())
            .then_some(Question { position, task: Task::Hints })
    }

    /// The link to play on from here, on the side that is to move.
    pub fn link(&self, opponent: Opponent) -> Option<String> {
        Some(
            Link::new(
                Record::starting_at(self.position().ok()?),
                Players::new(opponent, self.setup.first),
            )
            .to_string(),
        )
    }

    pub fn scene(&self) -> Scene {
        let position = self.position().unwrap_or(Position::new(self.setup.rules));
        let mut scene = Scene::of(&position);
        for spot in &mut scene.spots {
            spot.mark =
                self.setup.marks.iter().find(|&&(_, at)| at == spot.square).map(|&(mark, _)| mark);
            spot.is_playable = true;
        }
        match &self.hints {
            Some(hints) => scene.hinted(&position, hints),
            None => scene,
        }
    }
}
