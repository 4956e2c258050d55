//! Keeps the rival at the person's own strength.

use crate::machine::{Level, Strength};
use crate::model::saved::Item;
use crate::model::{Game, Model, Preference, RivalRating, play};
use crate::notation::{Opponent, Players};

impl Model {
    /// `game` has just been scored.
    pub(super) fn move_rating(&mut self, game: &Game) {
        let Some((mut played, outcome)) =
            game.machine().and_then(Level::strength).zip(game.outcome())
        else {
            return;
        };
        // Marks that were set up say nothing of the person's strength.
        if game.record.is_set_up() {
            return;
        }
        let mut rating = self.preferences().rating(game.rules()).unwrap_or_default();
        if game.is_helped && game.is_won_here() {
            // Help skips no strength, by a run or by a stronger rival.
            rating = RivalRating::at(rating.strength);
            played = played.min(rating.strength);
        }
        let after = rating.after(played, outcome.value_for(game.viewer()) as i8);
        self.save(Item::Preference(Preference::RivalRating(game.rules(), after)));
    }

    /// The rival on the board while its game goes on, and otherwise the next one.
    pub fn rival(&self) -> Level {
        let playing = self
            .game()
            .machine()
            .filter(|it| it.strength().is_some() && self.game().outcome().is_none());
        playing.unwrap_or(self.preferences().rival(self.game().rules()))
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
