use super::{Quiz, Review};
use crate::machine::judge::Grade;
use crate::model::scene::{Ghost, Scene};

impl Review {
    /// The turn being explained: the move, what it allowed, and what was better.
    pub fn scene(&self) -> Scene {
        let (turn, events) = (self.shown, self.events(self.shown));
        let (before, played) = (self.before(turn), events.placed);
        let Some((mistake, grade)) = self.mistake(turn).zip(self.grade(turn)) else {
            let scene = Scene::of(self.before(turn + 1)).after(&[(turn, events)]).frozen();
            return scene.with_flaw(before, played, self.ignored_threat(turn));
        };
        let mut scene =
            Scene::of(before).graded(played, grade).with_flaw(before, played, mistake.flaw);
        scene.spot(played).ghost = Some(Ghost { mark: events.mover, number: None });
        let (better, grade) = match self.quiz {
            Some(Quiz::Asked | Quiz::Checking(_)) => return scene,
            Some(Quiz::Missed(guess)) if guess == played => return scene,
            Some(Quiz::Missed(guess)) => return scene.graded(guess, Grade::Mistake),
            Some(Quiz::Better(guess, grade)) => return scene.graded(guess, grade),
            Some(Quiz::Found(guess)) if guess != mistake.better => (guess, Grade::Good),
            Some(Quiz::Found(_) | Quiz::Revealed) | None => (mistake.better, Grade::Best),
        };
        scene.graded(better, grade).with_merit(before, better)
    }
}
