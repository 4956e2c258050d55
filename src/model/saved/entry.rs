use std::cmp::Ordering;
use std::rc::Rc;

use crate::game::{Outcome, Record, Rules};
use crate::model::{Game, Standing};
use crate::notation::{GameId, Link, Opponent, Players};

/// Wins, draws and losses for the person, or for X between friends.
pub type Tally = [u32; 3];

/// An opponent and a set of rules. Each has a score of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Matchup {
    pub opponent: Opponent,
    pub rules: Rules,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// When it was made, in ms since 1970. What came from version 1 has a small number.
    pub stamp: u64,
    pub item: Item,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Game(Rc<Game>),
    /// What is left of a finished game that has dropped off the list.
    Result(GameId, Matchup, Tally),
    /// A score from version 1, which did not keep the games behind it.
    Carried(Matchup, Tally),
    /// Earlier results do not count, nor does this much of the carried score.
    Reset(Matchup, Tally),
    Preference {
        name: String,
        value: String,
    },
}

impl Matchup {
    pub fn of(game: &Game) -> Self {
        Self { opponent: game.players.opponent, rules: game.rules() }
    }

    pub(super) fn from_link(link: &Link) -> Self {
        Self { opponent: link.players.opponent, rules: link.record.rules() }
    }

    pub(super) fn link(self) -> Link {
        Link::new(Record::new(self.rules), Players::new(self.opponent, Default::default()))
    }
}

impl Item {
    /// A finished game has a key apart from its unfinished self, so no move can write over it.
    pub fn key(&self) -> String {
        match self {
            Self::Game(game) if game.outcome().is_none() => format!("open/{}", game.id),
            Self::Game(game) => format!("done/{}", game.id),
            Self::Result(id, ..) => format!("done/{id}"),
            Self::Carried(matchup, _) => format!("carried/{}", matchup.link()),
            Self::Reset(matchup, _) => format!("reset/{}", matchup.link()),
            Self::Preference { name, .. } => format!("preference/{name}"),
        }
    }

    pub fn game_id(&self) -> Option<GameId> {
        match self {
            Self::Game(game) => Some(game.id),
            Self::Result(id, ..) => Some(*id),
            _ => None,
        }
    }

    /// What it adds to which score, if it is a finished game.
    pub fn result(&self) -> Option<(Matchup, Tally)> {
        match self {
            Self::Result(_, matchup, tally) => Some((*matchup, *tally)),
            Self::Game(game) => {
                let tally = match game.outcome()? {
                    _ if game.standing != Standing::Counts => [0, 0, 0],
                    Outcome::Won(winner) if winner == game.viewer() => [1, 0, 0],
                    Outcome::Draw => [0, 1, 0],
                    Outcome::Won(_) => [0, 0, 1],
                };
                Some((Matchup::of(game), tally))
            }
            _ => None,
        }
    }
}

impl Entry {
    /// Which of two copies under one key is kept: the first result of a game, and the
    /// latest of anything else.
    pub fn rank_against(&self, other: &Self) -> Ordering {
        let by_stamp = self.stamp.cmp(&other.stamp);
        let is_result = |entry: &Self| matches!(entry.item, Item::Result(..));
        let by_text = || {
            let (ours, theirs) = (self.to_line(), other.to_line());
            ours.len().cmp(&theirs.len()).then(ours.cmp(&theirs))
        };
        (if self.item.result().is_some() { by_stamp.reverse() } else { by_stamp })
            .then(is_result(self).cmp(&is_result(other)))
            .then_with(by_text)
    }
}
