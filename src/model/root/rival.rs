//! Keeps the rival at the person's own strength.

use crate::machine::{Level, Strength};
use crate::model::saved::Item;
use crate::model::{Game, Model, Preference, RivalRating, play};
use crate::notation::{Opponent, Players};

impl Model {
    /// `game` has just been scored.
    pub(super) fn move_rating(&mut self, game: &Game) {
        if let Some((played, outcome)) =
            game.machine().and_then(Level::strength).zip(game.outcome())
        {
            let before = self.preferences().rating(game.rules()).unwrap_or(RivalRating::at(played));
            let after = before.after(played, outcome.value_for(game.viewer()) as i8);
            self.save(Item::Preference(Preference::RivalRating(game.rules(), after)));
        }
    }

    /// It starts a game against that rival, as choosing any opponent does.
    pub(super) fn set_strength(&mut self, strength: Strength) {
        self.save(Item::Preference(Preference::RivalRating(
            self.game().rules(),
            RivalRating::at(strength),
        )));
        let rival = Opponent::Machine(Level::Rival(Some(strength)));
        self.update_play(play::Action::SetPlayers(Players::new(rival, self.game().players().side)));
    }
}
