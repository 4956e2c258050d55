use super::{Quiz, Reason, Review};
use crate::model::scene::{Grade, Scene};

impl Review {
    /// The turn being explained: the move, what it allowed, and what was better.
    pub fn scene(&self) -> Scene {
        let (turn, events) = (self.shown, self.events(self.shown));
        let before = self.before(turn);
        let Some(mistake) = self.mistake(turn) else {
            let mut scene = Scene::of(self.before(turn + 1)).after(&[(turn, events)]).frozen();
            scene.add_danger(before, events.mover.other(), self.ignored_threat(turn));
            return scene;
        };
        let mut scene = Scene::of(before);
        let spot = scene.spot(events.placed);
        (spot.mark, spot.grade, spot.is_playable) = (Some(events.mover), Some(Grade::Bad), false);
        if let Some(Reason::Allowed(danger)) = mistake.reason {
            scene.add_danger(&before.after(events.placed), events.mover.other(), Some(danger));
        }
        let better = match self.quiz {
            Some(Quiz::Asked) => return scene,
            Some(Quiz::Missed(guess)) => return scene.graded(guess, Grade::Poor),
            Some(Quiz::Found(guess)) => guess,
            None => mistake.better,
        };
        scene.add_plan(before, better);
        scene.graded(better, Grade::Best).frozen()
    }
}
