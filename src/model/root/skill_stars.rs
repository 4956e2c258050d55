//! The stars that go by skill.

use crate::game::Mark;
use crate::model::saved::{Item, Results};
use crate::model::{Model, Past, RATED_GAMES, Stars};

/// O has plainer choices, so with no game as X a star takes this much more skill.
const FOR_PLAYING_O: u8 = 5;

impl Model {
    /// The skill that brings the next star from the machine on the board.
    pub fn skill_goal(&self) -> Option<u8> {
        Some(self.stars()?.skill_for_next()? + self.handicap())
    }

    /// Skill can fall again, so the stars that it brings are written down.
    pub(in crate::model) fn grant_stars(&mut self) {
        if let Some(stars) = self.stars_to_grant()
            && let Some(due) = self
                .proven_skill()
                .map(|skill| stars.feat.stars_for(skill.saturating_sub(self.handicap())))
            && due > stars.count()
        {
            self.save(Item::Results(Results::granting(self.game(), due).into()));
            self.has_new_star = true;
        }
    }

    /// The stars so far, if the board shows the end of the person's latest rated game, and skill
    /// could bring another.
    pub(super) fn stars_to_grant(&self) -> Option<Stars> {
        let (game, data) = (self.judged_game()?, self.saved.data());
        let stars = self.stars().filter(|it| it.skill_for_next().is_some())?;
        let is_latest = data.rated_games(game.rules()).next()?.id == game.id;
        (is_latest && data.is_scored(game.id)).then_some(stars)
    }

    fn handicap(&self) -> u8 {
        let mut games = self.saved.data().rated_games(self.game().rules()).take(RATED_GAMES);
        let plays_x = self.game().viewer() == Mark::X || games.any(|it| it.viewer() == Mark::X);
        if plays_x { 0 } else { FOR_PLAYING_O }
    }
}
