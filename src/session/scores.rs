use tricky_tic_tac_toe::game::{Outcome, Rules};
use tricky_tic_tac_toe::notation::Opponent;

use super::Game;

/// Wins, draws and losses for the person, or for X between friends.
pub type Tally = [u32; 3];

/// The results against one opponent, under one set of rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub opponent: Opponent,
    pub rules: Rules,
    pub tally: Tally,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores(pub Vec<Score>);

impl Scores {
    /// The score that `game` counts towards.
    pub fn tally(&self, game: &Game) -> Tally {
        self.index(game).map_or(Tally::default(), |index| self.0[index].tally)
    }

    /// Adds the result of `game`, if it has one.
    pub(super) fn count(&mut self, game: &Game) {
        let column = match game.outcome() {
            None => return,
            Some(Outcome::Draw) => 1,
            Some(Outcome::Won(winner)) if winner == game.viewer() => 0,
            Some(Outcome::Won(_)) => 2,
        };
        let mut tally = self.tally(game);
        tally[column] = tally[column].saturating_add(1);
        self.reset(game);
        self.0.push(Score { opponent: game.players.opponent, rules: game.record.rules(), tally });
    }

    /// Forgets the score that `game` counts towards.
    pub(super) fn reset(&mut self, game: &Game) {
        if let Some(index) = self.index(game) {
            self.0.remove(index);
        }
    }

    fn index(&self, game: &Game) -> Option<usize> {
        let wanted = (game.players.opponent, game.record.rules());
        self.0.iter().position(|score| (score.opponent, score.rules) == wanted)
    }
}
