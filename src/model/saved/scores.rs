//! What scores are made from. A result keeps its game's identity, so no game can count twice.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize, Serializer};

use crate::game::{Mark, Outcome, Tally};
use crate::model::values::{
    Activity, Feat, Game, Meeting, Room, Scoreboard, Series, Standing, Stars,
};
use crate::notation::GameId;

/// How some of a scoreboard's games ended. It outlasts the games themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub board: Scoreboard,
    pub games: GamesByResult,
    /// Those of them that are no feat: they had help, or their stars go by skill.
    #[serde(rename = "helped", default, skip_serializing_if = "BTreeSet::is_empty")]
    pub no_feat: BTreeSet<GameId>,
    /// The stars that were given outright.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u32>,
}

/// The games behind a tally. They are stored as a list of three, as a tally is.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct GamesByResult {
    pub won: BTreeSet<GameId>,
    pub drawn: BTreeSet<GameId>,
    pub lost: BTreeSet<GameId>,
}

/// A score whose games are not known: an early release's, or that of a room which has gone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carried {
    pub board: Scoreboard,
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

/// Every result and carried score, added up for each board.
#[derive(Debug, Default)]
pub struct Scores {
    results: HashMap<Scoreboard, Results>,
    carried: HashMap<Scoreboard, Tally>,
}

impl Results {
    /// The game's result on each board where it counts. A room keeps its own score.
    pub fn of(game: &Game) -> Vec<Self> {
        let (series, Some(outcome), Standing::Counts) =
            (game.series, game.outcome(), game.standing)
        else {
            return Vec::new();
        };
        let usual = Scoreboard::Games(series.company(), game.rules());
        let boards = match series.meeting {
            Meeting::ByRelay(_) | Meeting::Watched(_) => vec![],
            Meeting::SameDevice { first_to: Some(_), .. } => {
                vec![usual, Scoreboard::Match(series.id)]
            }
            Meeting::SameDevice { .. } | Meeting::Machine(_) | Meeting::ByLink(_) => vec![usual],
        };
        let games = GamesByResult::one(game.id, outcome, game.side_of(series.own_member()));
        let feat = game.machine().map(|level| Feat::against(level, game.rules()));
        let is_by_skill = matches!(feat, Some(Feat::Skill { .. }));
        let no_feat = BTreeSet::from_iter((game.is_helped || is_by_skill).then_some(game.id));
        let stars = (is_by_skill && !game.is_helped && games.won.contains(&game.id)).then_some(1);
        let on = |board| Self { board, games: games.clone(), no_feat: no_feat.clone(), stars };
        boards.into_iter().map(on).collect()
    }

    /// So many stars from the machine that `game` was against.
    pub fn granting(game: &Game, stars: u32) -> Self {
        let board = Scoreboard::Games(game.series.company(), game.rules());
        Self {
            board,
            games: GamesByResult::default(),
            no_feat: BTreeSet::new(),
            stars: Some(stars),
        }
    }

    /// Takes in later results of the same board, but for games that it has already.
    pub fn absorb(&mut self, later: &Self) {
        let new = later.games.select(|id| !self.games.contains(id));
        self.stars = self.stars.max(later.stars);
        self.no_feat.extend(later.no_feat.iter().filter(|&&id| new.contains(id)));
        self.games.won.extend(new.won);
        self.games.drawn.extend(new.drawn);
        self.games.lost.extend(new.lost);
    }

    pub fn without(&self, id: GameId) -> Self {
        Self { games: self.games.select(|it| it != id), ..self.clone() }
    }
}

impl GamesByResult {
    pub fn one(id: GameId, outcome: Outcome, side: Mark) -> Self {
        let mut games = Self::default();
        match outcome {
            Outcome::Won(winner) if winner == side => games.won.insert(id),
            Outcome::Won(_) => games.lost.insert(id),
            Outcome::Draw => games.drawn.insert(id),
        };
        games
    }

    pub fn contains(&self, id: GameId) -> bool {
        self.won.contains(&id) || self.drawn.contains(&id) || self.lost.contains(&id)
    }

    pub fn reversed(self) -> Self {
        Self { won: self.lost, drawn: self.drawn, lost: self.won }
    }

    fn select(&self, is_wanted: impl Fn(GameId) -> bool) -> Self {
        let select =
            |ids: &BTreeSet<GameId>| ids.iter().copied().filter(|&id| is_wanted(id)).collect();
        Self { won: select(&self.won), drawn: select(&self.drawn), lost: select(&self.lost) }
    }

    /// The tally, with the games of each result counted in this way.
    fn tally(&self, count: impl Fn(&BTreeSet<GameId>) -> usize) -> Tally {
        [&self.won, &self.drawn, &self.lost].map(|ids| count(ids) as u32).into()
    }
}

impl Serialize for GamesByResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [&self.won, &self.drawn, &self.lost].serialize(serializer)
    }
}

impl Carried {
    pub fn new((board, total): (Scoreboard, Tally)) -> Self {
        Self { board, total, cleared: Tally::default() }
    }

    /// A room's score so far, unless there is none or it has been written down already.
    pub fn of_room(room: &Room) -> Option<Self> {
        let score = room.score().filter(|(_, tally)| tally.games() > 0)?;
        (room.activity != Activity::ByLink).then(|| Self::new(score))
    }

    /// A total only ever grew, so the larger copy is the later one.
    pub fn merged(&self, other: &Self, resets: Resets) -> Self {
        let cleared = match resets {
            Resets::Keep => u32::max,
            Resets::Undo => u32::min,
        };
        Self {
            board: self.board,
            total: combine(self.total, other.total, u32::max),
            cleared: combine(self.cleared, other.cleared, cleared),
        }
    }
}

impl Scores {
    pub fn add_results(&mut self, results: &Results) {
        self.results
            .entry(results.board)
            .and_modify(|it| it.absorb(results))
            .or_insert_with(|| results.clone());
    }

    pub fn add_carried(&mut self, Carried { board, total, cleared }: &Carried) {
        self.carried.insert(*board, combine(*total, *cleared, u32::saturating_sub));
    }

    /// A board may come twice.
    pub fn boards(&self) -> impl Iterator<Item = Scoreboard> {
        self.results.keys().chain(self.carried.keys()).copied()
    }

    /// How many results there are, on all boards.
    pub fn count(&self) -> u32 {
        let played = self.results.values().map(|it| it.games.tally(BTreeSet::len));
        sum(played.chain(self.carried.values().copied())).games()
    }

    pub fn has(&self, id: GameId) -> bool {
        self.results.values().any(|it| it.games.contains(id))
    }

    pub fn is_on(&self, board: Scoreboard, id: GameId) -> bool {
        self.results.get(&board).is_some_and(|it| it.games.contains(id))
    }

    pub fn tally(&self, board: Scoreboard) -> Tally {
        self.counted(board, |_, ids| ids.len())
    }

    pub fn stars(&self, board: Scoreboard, feat: Feat) -> Stars {
        let feats = self
            .counted(board, |results, ids| ids.len() - results.no_feat.intersection(ids).count());
        Stars::new(feat, feats, self.results.get(&board).and_then(|it| it.stars).unwrap_or(0))
    }

    /// A match's games count in their order, until it is won. There may be more, if it went on
    /// differently on two devices.
    pub fn match_tally(&self, series: Series, first_to: u8) -> Tally {
        let board = Scoreboard::Match(series.id);
        let mut tally = self.carried.get(&board).copied().unwrap_or_default();
        let Some(Results { games, .. }) = self.results.get(&board) else { return tally };
        let first = series.game_id(tally.games());
        let ids =
            BTreeSet::from_iter(games.won.iter().chain(&games.drawn).chain(&games.lost).copied());
        for id in ids.range(first..) {
            if tally.wins.max(tally.losses) < first_to.into() {
                tally = sum([tally, games.tally(|ids| ids.contains(id).into())]);
            }
        }
        tally
    }

    fn counted(
        &self,
        board: Scoreboard,
        count: impl Fn(&Results, &BTreeSet<GameId>) -> usize,
    ) -> Tally {
        let played = self.results.get(&board).map(|it| it.games.tally(|ids| count(it, ids)));
        sum(played.into_iter().chain(self.carried.get(&board).copied()))
    }
}

pub fn sum(tallies: impl IntoIterator<Item = Tally>) -> Tally {
    tallies.into_iter().fold(Tally::default(), |sum, it| combine(sum, it, u32::saturating_add))
}

fn combine(a: Tally, b: Tally, by: fn(u32, u32) -> u32) -> Tally {
    Tally { wins: by(a.wins, b.wins), draws: by(a.draws, b.draws), losses: by(a.losses, b.losses) }
}
