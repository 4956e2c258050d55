use std::fmt;
use std::str::FromStr;

use rand::Rng;

use super::{Engine, Search, Solution, Strength, Thinker, expert, heuristics, peacemaker, pick};
use crate::game::{Position, Rules, Square, SquareSet, UnknownName, Variant};

/// How many positions a search looks at, where no clock limits it.
pub(super) const POSITIONS: u64 = 200_000;

/// How the machine plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Level {
    /// The first empty square in reading order.
    First,
    /// Any empty square, each equally likely.
    Random,
    /// A winning move; else a block; else at random.
    #[default]
    Blocker,
    /// A winning move; else a block; else the most marks in an open line; else at random.
    Builder,
    /// For a draw.
    Peacemaker,
    /// Exactly on 3 by 3, and as well as the search can on larger boards.
    Perfect,
    /// Sees two of its own moves ahead: it makes forks, and stops open threes.
    Planner,
    /// Looks further than the planner, but misses deep threats.
    Expert,
    /// For the games that are searched. It is written `rival:7`. With no strength it has the
    /// player's own on the page, and elsewhere a beginner's.
    Rival(Option<Strength>),
}

/// What is left to do to find a level's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plan {
    /// Take any of these squares, each equally likely.
    Pick(SquareSet),
    /// Search for the best of these squares.
    Search(SquareSet),
}

impl Plan {
    /// The squares that are still in question.
    pub fn squares(self) -> SquareSet {
        let (Self::Pick(squares) | Self::Search(squares)) = self;
        squares
    }
}

impl Level {
    /// Every level, the simplest first.
    pub const ALL: &[Self] = &[
        Self::First,
        Self::Random,
        Self::Blocker,
        Self::Builder,
        Self::Planner,
        Self::Expert,
        Self::Peacemaker,
        Self::Perfect,
        Self::Rival(None),
    ];

    /// The name in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Random => "random",
            Self::Blocker => "blocker",
            Self::Builder => "builder",
            Self::Peacemaker => "peacemaker",
            Self::Perfect => "perfect",
            Self::Planner => "planner",
            Self::Expert => "expert",
            Self::Rival(_) => "rival",
        }
    }

    /// The rival's strength, if it has been given one.
    pub const fn strength(self) -> Option<Strength> {
        if let Self::Rival(strength) = self { strength } else { None }
    }

    /// The same level, as [`Self::ALL`] lists it.
    pub const fn without_strength(self) -> Self {
        if let Self::Rival(_) = self { Self::Rival(None) } else { self }
    }

    /// Whether it plays under `rules`. The peacemaker knows only the standard game, and the rival
    /// only those that are searched.
    pub fn plays(self, rules: Rules) -> bool {
        match self {
            Self::Peacemaker => rules.variant() == Variant::Standard,
            Self::Rival(_) => !Engine::of(rules).is_exact(),
            _ => true,
        }
    }

    /// The squares that this level would consider. It is quick on any board.
    pub fn plan(self, position: &Position) -> Plan {
        let (rules, legal) = (position.rules(), position.legal_moves());
        let strongest = |among| match Solution::quick(rules) {
            Some(solution) => Plan::Pick(solution.best_among(position, among)),
            None => Plan::Search(among),
        };
        match self {
            Self::First => Plan::Pick(legal.iter().take(1).collect()),
            Self::Random => Plan::Pick(legal),
            Self::Blocker => Plan::Pick(heuristics::blocker(position)),
            Self::Builder => Plan::Pick(heuristics::builder(position)),
            Self::Planner => Plan::Pick(heuristics::planner(position)),
            Self::Expert if Engine::of(rules).is_exact() => {
                Plan::Pick(expert::small_board_moves(position))
            }
            Self::Expert => Plan::Search(heuristics::tactical(position)),
            Self::Peacemaker => match peacemaker::promised_moves(position) {
                Some(squares) => Plan::Pick(squares),
                None => strongest(
                    (legal - position.winning_moves(position.to_move())).or_if_empty(legal),
                ),
            },
            Self::Perfect => strongest(legal),
            Self::Rival(_) => Plan::Search(legal),
        }
    }

    /// This level's move, or `None` if the game is over.
    ///
    /// A search looks at 200,000 positions. For another budget, see [`Self::plan`] and [`Search`].
    pub fn choose(self, position: &Position, rng: &mut impl Rng) -> Option<Square> {
        Some(self.think(position, &mut Search::new(), rng, |seen| seen < POSITIONS)?.0)
    }

    /// Its move, and how many positions it searched. The expert and the rival keep to limits of their own.
    pub(super) fn think(
        self,
        position: &Position,
        thinker: &mut impl Thinker,
        rng: &mut impl Rng,
        may_go_on: impl FnMut(u64) -> bool,
    ) -> Option<(Square, u64)> {
        let advice = match self.plan(position) {
            Plan::Pick(squares) => return Some((pick(squares, rng)?, 0)),
            Plan::Search(among) if self == Self::Expert => {
                let noticed = expert::noticed(among, rng);
                thinker.think(position, noticed, rng, |seen| seen < expert::POSITIONS)
            }
            Plan::Search(_) if let Self::Rival(strength) = self => {
                let strength = strength.unwrap_or_default();
                let noticed = strength.noticed(position, rng);
                thinker.think(position, noticed, rng, |seen| seen < strength.positions())
            }
            Plan::Search(among) => thinker.think(position, among, rng, may_go_on),
        }?;
        Some((advice.square, advice.positions))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.strength() {
            Some(strength) => f.pad(&format!("{}:{strength}", self.name())),
            None => f.pad(self.name()),
        }
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        match name.strip_prefix("rival:") {
            Some(strength) => Ok(Self::Rival(Some(strength.parse()?))),
            None => Self::ALL
                .iter()
                .copied()
                .find(|it| it.name() == name)
                .ok_or_else(|| UnknownName::new(name)),
        }
    }
}
