//! What the analysis board draws.

use super::{Blame, Quiz, Study};
use crate::game::Position;
use crate::machine::judge::Grade;
use crate::model::values::scene::{Ghost, Scene};

impl Study {
    pub fn scene(&self) -> Scene {
        let scene = self.explained_scene();
        if self.shows_order { scene.numbered(self.line.played()) } else { scene }
    }

    fn explained_scene(&self) -> Scene {
        let (position, answer) = (self.position(), self.answer());
        let last = self.cursor().checked_sub(1).map(|turn| (turn, self.line.events()[turn]));
        let plain = Scene::of(position).after(last.as_slice());
        if let Some(square) = self.pointed.or(self.why.map(|why| why.square)) {
            let line = answer.and_then(|it| it.line_of(square));
            return plain.with_line(position, line.unwrap_or(&[square]));
        }
        if let Some(quiz) = self.quiz {
            return self.quiz_scene(quiz);
        }
        let scene = match (self.explained_turn(), self.tried_mistake(), answer) {
            (Some(turn), ..) => self.with_review(plain, turn),
            (_, Some((before, blame)), _) => blame.drawn_on(plain, &before),
            (.., Some(answer)) => return plain.hinted(position, answer),
            _ => plain,
        };
        match answer {
            Some(answer) => scene.valued(position, answer),
            None => scene,
        }
    }

    /// With what a turn of the game allowed, or ignored.
    fn with_review(&self, scene: Scene, turn: usize) -> Scene {
        let (before, played) = (self.review.before(turn), self.review.events(turn).placed);
        match self.review.blame(turn) {
            Some(blame) => blame.drawn_on(scene, before),
            None => scene.with_flaw(before, played, self.review.ignored_threat(turn)),
        }
    }

    /// The move that was played, what it allowed, and how the guesses have gone.
    fn quiz_scene(&self, quiz: Quiz) -> Scene {
        let position = self.position();
        // After a reload, the turn has to be judged again.
        let Some(blame) = self.review.blame(self.cursor()) else { return Scene::of(position) };
        let mut scene = blame.drawn_on(Scene::of(position), position);
        scene.spot(blame.played.square).ghost =
            Some(Ghost { mark: position.to_move(), number: None });
        let (better, grade) = match quiz {
            Quiz::Asked | Quiz::Checking(_) => return scene,
            Quiz::Missed(guess, grade) | Quiz::Better(guess, grade) => {
                return scene.graded(guess, grade);
            }
            Quiz::Found(guess, grade) => (guess, grade),
            Quiz::Revealed => (blame.better, Grade::Best),
        };
        scene.graded(better, grade).with_merit(position, better)
    }
}

impl Blame {
    fn drawn_on(self, scene: Scene, before: &Position) -> Scene {
        let square = self.played.square;
        scene.graded(square, self.grade).with_flaw(before, square, self.flaw)
    }
}
