use std::cmp::Ordering;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::scores::{Carried, Results};
use crate::model::values::practice::Card;
use crate::model::values::progress::{Credit, Exercise};
use crate::model::values::{Activity, Game, Preference, Room};
use crate::notation::GameId;

pub const VERSION: u32 = 3;
/// Every key starts with it. Earlier releases read no such key.
pub const PREFIX: &str = "tricky-tic-tac-toe:";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    v: u32,
    /// Puts entries in order. It follows the clock, but never goes back.
    pub stamp: u64,
    /// When it was made, in ms since 1970. The first release kept no dates.
    pub date: Option<u64>,
    pub item: Item,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    Game(Rc<Game>),
    Results(Rc<Results>),
    Carried(Carried),
    Preference(Preference),
    Progress(Exercise, Credit),
    Practice(Rc<Card>),
    Room(Rc<Room>),
    LastGame(Rc<LastGame>),
    /// A hash of the first release's save, as it was when last taken in.
    Migrated(String),
    /// The stamp of the newest version 2 line that storage has had.
    Converted(u64),
}

/// The game to come back to. It has no turns here, as any are saved with the game itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastGame {
    pub setup: Game,
    pub cursor: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineError {
    Damaged,
    Newer,
}

/// A finished game has a key apart from its unfinished self, so no move can write over it.
pub fn game_keys(id: GameId) -> [String; 2] {
    [format!("{PREFIX}game/{id}/done"), format!("{PREFIX}game/{id}/open")]
}

/// The key of a room that is awake, and of any other.
pub fn room_keys(id: GameId) -> [String; 2] {
    [format!("{PREFIX}room/awake/{id}"), format!("{PREFIX}room/resting/{id}")]
}

impl Item {
    pub fn last_game(game: &Game) -> Self {
        Self::LastGame(Rc::new(LastGame { setup: game.setup(), cursor: game.cursor() }))
    }

    pub fn key(&self) -> String {
        let name = match self {
            Self::Game(game) => {
                let [done, open] = game_keys(game.id);
                return if game.outcome().is_some() { done } else { open };
            }
            // Results are named by their content, so two tabs never write different ones to one key.
            Self::Results(results) => format!("score/results/{}", hash(&json(results))),
            Self::Carried(it) => format!("score/carried/{}", hash(&json(&it.matchup))),
            Self::Preference(preference) => format!("preference/{}", preference.key()),
            Self::Progress(exercise, _) => format!("progress/{exercise}"),
            Self::Practice(card) => format!("practice/{}", hash(&card.name())),
            Self::Room(room) => {
                let [awake, resting] = room_keys(room.id);
                return if room.activity == Activity::Awake { awake } else { resting };
            }
            Self::LastGame(_) => "last-game".into(),
            Self::Migrated(_) => "migrated".into(),
            Self::Converted(_) => "converted".into(),
        };
        format!("{PREFIX}{name}")
    }

    /// Whether it would mean anything in another browser.
    pub fn is_portable(&self) -> bool {
        !matches!(self, Self::LastGame(_) | Self::Migrated(_) | Self::Converted(_))
    }
}

impl Entry {
    pub fn new(stamp: u64, date: Option<u64>, item: Item) -> Self {
        Self { v: VERSION, stamp, date, item }
    }

    pub fn room(&self) -> Option<&Rc<Room>> {
        if let Item::Room(room) = &self.item { Some(room) } else { None }
    }

    /// The line has no spaces, so nothing is lost if a mail program wraps it.
    pub fn to_line(&self) -> String {
        json(self).replace(' ', "\\u0020")
    }

    /// `None` for the one item that earlier releases saved and that has no use now: the rules
    /// that waited for the next game.
    pub fn from_line(line: &str) -> Result<Option<Self>, LineError> {
        const WAITING_RULES: &str = r#""item":{"preference":{"waiting-rules":"#;
        #[derive(Deserialize)]
        struct AnyVersion {
            v: u32,
        }
        if let Ok(entry @ Self { v: VERSION, .. }) = serde_json::from_str(line) {
            return Ok(Some(entry));
        }
        match serde_json::from_str(line) {
            Ok(AnyVersion { v: VERSION }) if line.contains(WAITING_RULES) => Ok(None),
            Ok(AnyVersion { v }) if v > VERSION => Err(LineError::Newer),
            _ => Err(LineError::Damaged),
        }
    }

    /// Which of two copies under one key is kept: a game's first ending, the better credit,
    /// the room that has heard more, and the later of anything else.
    pub fn rank_against(&self, other: &Self) -> Ordering {
        let by_item = match (&self.item, &other.item) {
            _ if self == other => return Ordering::Equal,
            (Item::Game(game), _) if game.is_remote() => Ordering::Equal,
            (Item::Game(game), _) if game.outcome().is_some() => other.stamp.cmp(&self.stamp),
            (Item::Room(ours), Item::Room(theirs)) => {
                ours.saved.progress.cmp(&theirs.saved.progress)
            }
            (Item::Results(_), _) => other.stamp.cmp(&self.stamp),
            (Item::Progress(_, ours), Item::Progress(_, theirs)) => ours.cmp(theirs),
            _ => Ordering::Equal,
        };
        by_item.then(self.stamp.cmp(&other.stamp)).then_with(|| json(self).cmp(&json(other)))
    }
}

/// Stored keys and notes hold this hash, so it must be the same in every release.
pub fn hash(text: &str) -> String {
    GameId::named(text).to_string()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("only a map can fail, and no item has one")
}
