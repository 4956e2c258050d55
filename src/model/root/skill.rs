//! How well the person plays the solved games. That follows from the saved games.

use super::valuations::{Choice, Known};
use crate::machine::question::Question;
use crate::machine::skill::Cost;
use crate::machine::{Engine, Level};
use crate::model::{Dialog, Game, LADDER, Model, Past, RATED_GAMES, Screen};

/// The graph has the skill after each of so many games.
const GRAPHED_GAMES: usize = 20;

impl Model {
    /// The person's choices in the game on the board, once it is over and they have been valued.
    /// Two people at one device have none.
    pub fn choices(&self) -> Option<Vec<Choice>> {
        self.valuations.choices(self.judged_game()?).ok()
    }

    /// Under the rules on the board: the person's skill after each of their last games, the latest last.
    pub fn skill_history(&self) -> Vec<u8> {
        let costs = self.costs(GRAPHED_GAMES + RATED_GAMES - 1).unwrap_or_default();
        let after =
            |game: usize| costs[game..].iter().take(RATED_GAMES).copied().sum::<Cost>().skill();
        (0..costs.len().min(GRAPHED_GAMES)).rev().filter_map(after).collect()
    }

    /// Their skill, once enough games against the machine on the board let it bring a star.
    pub fn proven_skill(&self) -> Option<u8> {
        if self.games_to_go() > 0 {
            return None;
        }
        self.costs(RATED_GAMES).ok()?.into_iter().sum::<Cost>().skill()
    }

    /// How many more games against the machine on the board that takes.
    pub fn games_to_go(&self) -> usize {
        let game = self.game();
        let is_on_board = |level| Some(level) == game.machine();
        let played = self.saved.data().rated_games_against(is_on_board, game.rules());
        // A reset of the score starts the count again.
        RATED_GAMES
            - played.filter(|it| self.saved.data().is_scored(it.id)).take(RATED_GAMES).count()
    }

    /// The ladder's skills under the rules on the board, once they are all known.
    pub fn machines_skills(&self) -> Option<Vec<(Level, u8)>> {
        self.ladder_skills().ok()
    }

    pub(super) fn skill_question(&self) -> Option<Question> {
        let of_board = || self.valuations.choices(self.judged_game()?).err();
        let of_stars = || self.stars_to_grant().and_then(|_| self.costs(RATED_GAMES).err());
        let of_dialog = || match self.costs(GRAPHED_GAMES + RATED_GAMES - 1) {
            Ok(costs) if costs.is_empty() => None,
            costs => costs.and_then(|_| self.ladder_skills()).err(),
        };
        let is_shown = self.dialog == Some(Dialog::Opponents);
        let question = of_board().or_else(of_stars).or_else(|| is_shown.then(of_dialog)?);
        question.map(|it| *it)
    }

    pub(super) fn judged_game(&self) -> Option<&Game> {
        let game = self.game();
        let is_judged = matches!(self.screen, Screen::Play)
            && game.shown_outcome().is_some()
            && game.own_side().is_some()
            && (game.machine().is_some() || !game.is_watched())
            && Engine::of(game.rules()).is_exact();
        is_judged.then_some(game)
    }

    /// What each of the last rated games gave away, the latest first.
    fn costs(&self, most: usize) -> Known<Vec<Cost>> {
        let cost = |game| Ok(self.valuations.choices(game)?.into_iter().map(|it| it.cost).sum());
        let rules = self.game().rules();
        let most = if Engine::of(rules).is_exact() { most } else { 0 };
        self.saved.data().rated_games(rules).take(most).map(cost).collect()
    }

    fn ladder_skills(&self) -> Known<Vec<(Level, u8)>> {
        let rated = |level| Ok((level, self.valuations.level(level, self.game().rules())?));
        LADDER.into_iter().map(rated).collect()
    }
}
