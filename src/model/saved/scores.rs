//! What scores are made from. A result keeps its game's identity, so no game can count twice.

use std::array;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::model::values::{Fit, Game, Matchup, Standing, Tally, column};
use crate::notation::GameId;

/// How some games of one match-up ended. It outlasts the games themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub matchup: Matchup,
    /// Those that were won, drawn and lost.
    pub games: [BTreeSet<GameId>; 3],
    /// Those of them that bring no star. Earlier releases did not note any.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub helped: BTreeSet<GameId>,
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
    all: Tallies,
    unaided: Tallies,
}

#[derive(Debug, Default)]
struct Tallies(Vec<(Matchup, Tally)>);

impl Results {
    /// The game's result, if it has one that counts.
    pub fn of(game: &Game) -> Option<Self> {
        let outcome = game.outcome().filter(|_| game.standing == Standing::Counts)?;
        let helped = BTreeSet::from_iter(game.is_helped.then_some(game.id));
        let mut results = Self { matchup: Matchup::of(game), games: Default::default(), helped };
        results.games[column(outcome, game.viewer())].insert(game.id);
        Some(results)
    }

    /// Takes in later results of the same match-up, but for games that it has already.
    pub fn absorb(&mut self, later: &Self) {
        for (column, ids) in later.games.iter().enumerate() {
            for id in ids {
                if !self.games.iter().any(|known| known.contains(id)) {
                    self.games[column].insert(*id);
                    self.helped.extend(later.helped.get(id));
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
    pub fn add_results(&mut self, Results { matchup, games, helped }: &Results) {
        let (mut all, mut unaided) = (Tally::default(), Tally::default());
        for (column, ids) in games.iter().enumerate() {
            for id in ids.iter().filter(|&&id| self.games.insert(id)) {
                all[column] += 1;
                unaided[column] += u32::from(!helped.contains(id));
            }
        }
        self.all.0.push((matchup.clone(), all));
        self.unaided.0.push((matchup.clone(), unaided));
    }

    pub fn add_carried(&mut self, Carried { matchup, total, cleared }: &Carried) {
        let tally = combine(*total, *cleared, u32::saturating_sub);
        self.all.0.push((matchup.clone(), tally));
        self.unaided.0.push((matchup.clone(), tally));
    }

    pub fn tally(&self, matchup: &Matchup) -> Tally {
        self.all.sum(matchup)
    }

    pub fn unaided_tally(&self, matchup: &Matchup) -> Tally {
        self.unaided.sum(matchup)
    }
}

impl Tallies {
    fn sum(&self, matchup: &Matchup) -> Tally {
        let counted = self.0.iter().filter_map(|&(ref past, [wins, draws, losses])| {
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
