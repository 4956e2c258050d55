//! What scores are made from. A result keeps its game's identity, so no game can count twice.

use std::array;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::game::Outcome;
use crate::model::game::{Game, Standing};
use crate::model::matchup::{Fit, Matchup, Tally};
use crate::notation::GameId;

/// How some games of one match-up ended. It outlasts the games themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub matchup: Matchup,
    /// Those that were won, drawn and lost.
    pub games: [BTreeSet<GameId>; 3],
}

/// A score from the first release, which did not keep the games behind it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carried {
    pub matchup: Matchup,
    pub total: Tally,
    /// How much of the total has been reset.
    pub cleared: Tally,
}

/// What merging does with a reset that only one of two copies has.
#[derive(Clone, Copy)]
pub enum Resets {
    Keep,
    Undo,
}

/// All of them, added up.
#[derive(Debug, Default)]
pub struct Scores {
    pub games: BTreeSet<GameId>,
    tallies: Vec<(Matchup, Tally)>,
}

impl Results {
    /// The game's result, if it has one that counts.
    pub fn of(game: &Game) -> Option<Self> {
        let column = match game.outcome()? {
            _ if game.standing != Standing::Counts => return None,
            Outcome::Won(winner) if winner == game.viewer() => 0,
            Outcome::Draw => 1,
            Outcome::Won(_) => 2,
        };
        let mut results = Self { matchup: Matchup::of(game), games: Default::default() };
        results.games[column].insert(game.id);
        Some(results)
    }

    /// Takes in later results of the same match-up, but for games that it has already.
    pub fn absorb(&mut self, later: &Self) {
        for (column, ids) in later.games.iter().enumerate() {
            for id in ids {
                if !self.games.iter().any(|known| known.contains(id)) {
                    self.games[column].insert(*id);
                }
            }
        }
    }
}

impl Carried {
    /// A total only ever grew, so the larger copy is the later one.
    pub fn merged(&self, other: &Self, resets: Resets) -> Self {
        let cleared = match resets {
            Resets::Keep => u32::max,
            Resets::Undo => u32::min,
        };
        Self {
            matchup: self.matchup.clone(),
            total: combine(self.total, other.total, u32::max),
            cleared: combine(self.cleared, other.cleared, cleared),
        }
    }
}

impl Scores {
    pub fn add_results(&mut self, Results { matchup, games }: &Results) {
        let count_new = |ids: &BTreeSet<_>| ids.iter().filter(|&&id| self.games.insert(id)).count();
        let tally = games.each_ref().map(count_new).map(|count| count as u32);
        self.tallies.push((matchup.clone(), tally));
    }

    pub fn add_carried(&mut self, Carried { matchup, total, cleared }: &Carried) {
        self.tallies.push((matchup.clone(), combine(*total, *cleared, u32::saturating_sub)));
    }

    pub fn tally(&self, matchup: &Matchup) -> Tally {
        let counted = self.tallies.iter().filter_map(|&(ref past, [wins, draws, losses])| {
            Some(match matchup.fit(past)? {
                Fit::Same => [wins, draws, losses],
                Fit::Swapped => [losses, draws, wins],
            })
        });
        counted.fold([0; 3], |sum, tally| combine(sum, tally, u32::saturating_add))
    }
}

fn combine(a: Tally, b: Tally, by: fn(u32, u32) -> u32) -> Tally {
    array::from_fn(|column| by(a[column], b[column]))
}
