use super::game::Game;
use super::people::People;
use super::series::Series;
use crate::game::{Mark, Tally};
use crate::notation::GameId;

/// What a part may ask about the games that are saved.
pub trait Past {
    fn game(&self, id: GameId) -> Option<&Game>;

    /// When a game was last saved, in ms since 1970.
    fn saved_at(&self, id: GameId) -> Option<u64>;

    /// The latest games, the newest first.
    fn recent_games(&self) -> Vec<&Game>;

    /// A series with a friend far away, in which this device plays.
    fn far_series(&self, id: GameId) -> Option<Series>;

    /// Whether the person has lately deleted it.
    fn was_deleted(&self, id: GameId) -> bool;

    /// Whether it has a result in some score, which outlasts the game itself.
    fn is_scored(&self, id: GameId) -> bool;

    fn people(&self) -> &People;

    /// The score that is shown with a game, for its viewer.
    fn score(&self, game: &Game) -> Tally;

    /// The winner of a game's match, by their mark in that game.
    fn match_winner(&self, game: &Game) -> Option<Mark> {
        let first_to = u32::from(game.series.first_to()?);
        let Tally { wins, losses, .. } = self.score(game);
        let winner = if wins > losses { game.viewer() } else { game.viewer().other() };
        (wins.max(losses) >= first_to).then_some(winner)
    }

    /// The number of the game that a match plays next. A result may have been lost with storage.
    fn next_number(&self, game: &Game) -> u32 {
        let mut number = self.score(game).games();
        while self.is_scored(game.series.game_id(number)) {
            number += 1;
        }
        number
    }

    fn is_in_open_match(&self, game: &Game) -> bool {
        game.is_in_match() && self.match_winner(game).is_none()
    }

    /// Whether there is more to play, of a game or of its match.
    fn is_unsettled(&self, game: &Game) -> bool {
        game.outcome().is_none() || self.is_in_open_match(game)
    }
}
