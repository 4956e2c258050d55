//! What scores are made from. A result keeps its game's identity, so no game can count twice.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize, Serializer};

use crate::game::{Outcome, Tally};
use crate::model::values::{Fit, Game, Matchup, Standing};
use crate::notation::GameId;

/// How some games of one match-up ended. It outlasts the games themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub matchup: Matchup,
    pub games: GamesByResult,
    /// Those of them that bring no star. Earlier releases did not note any.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub helped: BTreeSet<GameId>,
}

/// The games behind a tally. They are stored as a list of three, as a tally is.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct GamesByResult {
    pub won: BTreeSet<GameId>,
    pub drawn: BTreeSet<GameId>,
    pub lost: BTreeSet<GameId>,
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
        if game.standing != Standing::Counts {
            return None;
        }
        let mut games = GamesByResult::default();
        match game.outcome()? {
            Outcome::Won(winner) if winner == game.viewer() => games.won.insert(game.id),
            Outcome::Won(_) => games.lost.insert(game.id),
            Outcome::Draw => games.drawn.insert(game.id),
        };
        let helped = BTreeSet::from_iter(game.is_helped.then_some(game.id));
        Some(Self { matchup: Matchup::of(game), games, helped })
    }

    /// Takes in later results of the same match-up, but for games that it has already.
    pub fn absorb(&mut self, later: &Self) {
        let new = later.games.select(|id| !self.games.contains(id));
        self.helped.extend(later.helped.iter().filter(|&&id| new.contains(id)));
        self.games.won.extend(new.won);
        self.games.drawn.extend(new.drawn);
        self.games.lost.extend(new.lost);
    }
}

impl GamesByResult {
    fn contains(&self, id: GameId) -> bool {
        self.won.contains(&id) || self.drawn.contains(&id) || self.lost.contains(&id)
    }

    fn select(&self, mut is_wanted: impl FnMut(GameId) -> bool) -> Self {
        let mut select =
            |ids: &BTreeSet<GameId>| ids.iter().copied().filter(|&id| is_wanted(id)).collect();
        Self { won: select(&self.won), drawn: select(&self.drawn), lost: select(&self.lost) }
    }

    fn tally(&self) -> Tally {
        let count = |ids: &BTreeSet<GameId>| ids.len() as u32;
        Tally { wins: count(&self.won), draws: count(&self.drawn), losses: count(&self.lost) }
    }
}

impl Serialize for GamesByResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [&self.won, &self.drawn, &self.lost].serialize(serializer)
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
        let uncounted = games.select(|id| self.games.insert(id));
        let unaided = uncounted.select(|id| !helped.contains(&id));
        self.all.0.push((matchup.clone(), uncounted.tally()));
        self.unaided.0.push((matchup.clone(), unaided.tally()));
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
        let counted = self.0.iter().filter_map(|(past, tally)| {
            Some(match matchup.fit(past)? {
                Fit::Same => *tally,
                Fit::Swapped => tally.reversed(),
            })
        });
        counted.fold(Tally::default(), |sum, tally| combine(sum, tally, u32::saturating_add))
    }
}

fn combine(a: Tally, b: Tally, by: fn(u32, u32) -> u32) -> Tally {
    Tally { wins: by(a.wins, b.wins), draws: by(a.draws, b.draws), losses: by(a.losses, b.losses) }
}
