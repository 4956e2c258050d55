//! Setting up a position, by placing marks freely.

use crate::game::{Mark, Position, Rules, Setup, SetupError, Square};
use crate::model::values::scene::Scene;

#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    pub setup: Setup,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// A square goes from empty to X, to O, and back.
    Change(Square),
    Clear,
    SetRules(Rules),
    SetFirst(Mark),
    SetInto(Option<Square>),
}

impl Editor {
    pub fn take(&mut self, edit: Edit) {
        let setup = &mut self.setup;
        match edit {
            Edit::Change(square) => {
                let place = setup.marks.iter().position(|&(_, at)| at == square);
                let old = place.map(|place| setup.marks.remove(place).0);
                let new = old.map_or(Some(Mark::X), |old| (old == Mark::X).then_some(Mark::O));
                setup.marks.extend(new.map(|mark| (mark, square)));
            }
            Edit::Clear => setup.marks.clear(),
            Edit::SetFirst(side) => setup.first = side,
            Edit::SetInto(board) => setup.into = board,
            Edit::SetRules(rules) => {
                setup.rules = rules;
                setup.marks.retain(|&(_, square)| rules.contains(square));
            }
        }
    }

    pub fn position(&self) -> Result<Position, SetupError> {
        Position::set_up(&self.setup)
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::of(&self.position().unwrap_or(Position::new(self.setup.rules)));
        for spot in &mut scene.spots {
            spot.mark =
                self.setup.marks.iter().find(|&&(_, at)| at == spot.square).map(|&(mark, _)| mark);
            spot.is_playable = true;
        }
        scene
    }
}
