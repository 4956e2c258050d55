//! What the analysis board draws.

use super::{Mistake, Quiz, Review, Study};
use crate::game::Position;
use crate::machine::judge::Grade;
use crate::model::values::scene::{Ghost, Scene};

impl Study {
    pub fn scene(&self) -> Scene {
        if let Some(editor) = &self.editor {
            return editor.scene();
        }
        let (record, review) = (self.lines.record(), self.shown_review());
        let (position, last) = (record.position(), self.lines.cursor().checked_sub(1));
        let pointed = self.pointed.or(self.why.map(|why| why.square));
        let lines = self.answer().map_or(&[][..], |answer| &answer.lines);
        let plain =
            Scene::of(position).after(last.map(|turn| (turn, record.events()[turn])).as_slice());
        if let Some(square) = pointed {
            let line = lines.iter().find(|line| line[0] == square);
            return plain.with_line(position, line.map_or(&[square], |line| line));
        }
        let plain = match self.tried_mistake() {
            Some((before, mistake)) => mistake.drawn_on(plain, &before),
            None => plain,
        };
        match (review, self.answer()) {
            (Some(review), Some(answer)) if review.quiz.is_none() => {
                review.scene().valued(position, answer)
            }
            (Some(review), _) => review.scene(),
            (None, Some(answer)) if self.tried_mistake().is_some() => {
                plain.valued(position, answer)
            }
            (None, Some(answer)) => plain.hinted(position, answer),
            (None, None) => plain,
        }
    }
}

impl Mistake {
    fn drawn_on(self, scene: Scene, before: &Position) -> Scene {
        let square = self.played.square;
        scene.graded(square, self.grade).with_flaw(before, square, self.flaw)
    }
}

impl Review {
    /// The turn being explained: the move, what it allowed, and in a quiz what was better.
    pub fn scene(&self) -> Scene {
        let (turn, events) = (self.shown, self.events(self.shown));
        let (before, played) = (self.before(turn), events.placed);
        let after = || Scene::of(self.before(turn + 1)).after(&[(turn, events)]);
        let Some(mistake) = self.mistake(turn) else {
            return after().with_flaw(before, played, self.ignored_threat(turn));
        };
        let flawed = |scene: Scene| mistake.drawn_on(scene, before);
        let Some(quiz) = self.quiz else { return flawed(after()) };
        let mut scene = flawed(Scene::of(before));
        scene.spot(played).ghost = Some(Ghost { mark: events.mover, number: None });
        let (better, grade) = match quiz {
            Quiz::Asked | Quiz::Checking(_) => return scene,
            Quiz::Missed(guess, grade) | Quiz::Better(guess, grade) => {
                return scene.graded(guess, grade);
            }
            Quiz::Found(guess, grade) => (guess, grade),
            Quiz::Revealed => (mistake.better, Grade::Best),
        };
        scene.graded(better, grade).with_merit(before, better)
    }
}
