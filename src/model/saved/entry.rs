use std::cmp::Ordering;
use std::rc::Rc;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::scores::{Carried, Results};
use super::shelf::Shelf;
use super::version_3;
use crate::game::ByMark;
use crate::model::values::practice::Card;
use crate::model::values::progress::{Credit, Exercise, Tries};
use crate::model::values::{Activity, Game, Name, PersonId, Piece, Preference, Room, Series};
use crate::notation::GameId;

pub const VERSION: u32 = 4;
/// Every key starts with it, since version 3.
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
    Shelf(Rc<Shelf>),
    /// This game has a move that the friend has yet to be sent.
    Unsent(GameId),
    Person(PersonId, Name),
    /// A series by link, which outlasts its games.
    Series(Series),
    Results(Rc<Results>),
    Carried(Carried),
    Preference(Preference),
    Progress(Exercise, Credit),
    Tries(Exercise, Tries),
    Practice(Rc<Card>),
    Workshop(Piece),
    Room(Rc<Room>),
    LastGame(Rc<LastGame>),
    /// The games that were deleted last. A tab's history may still have copies of them.
    Deleted(Vec<GameId>),
    /// When the browser was last asked to keep the site's storage, in ms since 1970.
    AskedToKeep(u64),
    /// A hash of the first release's save, as it was when last taken in.
    Migrated(String),
    /// The people whose names an earlier release had set. Its results with no names are theirs.
    MigratedPair(ByMark<PersonId>),
    /// The stamp of the newest version 2 line that storage has had.
    Converted(u64),
}

/// The game to come back to. It has no turns here, as any are saved with the game itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastGame {
    pub setup: Game,
    pub cursor: usize,
}

/// What a line of storage, or of a backup, holds.
#[derive(Debug)]
pub enum Line {
    Current(Entry),
    /// One of the items whose form has changed since version 3.
    Old(Box<version_3::Entry>),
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

pub fn series_key(id: GameId) -> String {
    format!("{PREFIX}series/{id}")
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
            Self::Shelf(shelf) => format!("shelf/{}", hash(&json(&shelf.ids))),
            Self::Unsent(id) => format!("unsent/{id}"),
            Self::Person(person, _) => format!("person/{person}"),
            Self::Series(series) => return series_key(series.id),
            // Results are named by their content, so two tabs never write different ones to one key.
            Self::Results(results) => format!("score/results/{}", hash(&json(results))),
            Self::Carried(it) => format!("score/carried/{}", hash(&json(&it.board))),
            Self::Preference(preference) => format!("preference/{}", preference.key()),
            Self::Progress(exercise, _) => format!("progress/{exercise}"),
            Self::Tries(exercise, _) => format!("tries/{exercise}"),
            Self::Practice(card) => format!("practice/{}", hash(&card.name())),
            Self::Workshop(piece) => format!("workshop/{}", piece.key()),
            Self::Room(room) => {
                let [awake, resting] = room_keys(room.id);
                return if room.activity == Activity::Awake { awake } else { resting };
            }
            Self::LastGame(_) => "last-game".into(),
            Self::Deleted(_) => "deleted".into(),
            Self::AskedToKeep(_) => "asked-to-keep".into(),
            Self::Migrated(_) => "migrated".into(),
            Self::MigratedPair(_) => "migrated-pair".into(),
            Self::Converted(_) => "converted".into(),
        };
        format!("{PREFIX}{name}")
    }

    /// Whether it would mean anything in another browser.
    pub fn is_portable(&self) -> bool {
        !matches!(
            self,
            Self::LastGame(_)
                | Self::Deleted(_)
                | Self::AskedToKeep(_)
                | Self::Migrated(_)
                | Self::MigratedPair(_)
                | Self::Converted(_)
        )
    }
}

impl Entry {
    pub fn new(stamp: u64, date: Option<u64>, item: Item) -> Self {
        Self { v: VERSION, stamp, date, item }
    }

    pub fn room(&self) -> Option<&Rc<Room>> {
        if let Item::Room(room) = &self.item { Some(room) } else { None }
    }

    pub fn shelf(&self) -> Option<&Shelf> {
        if let Item::Shelf(shelf) = &self.item { Some(shelf) } else { None }
    }

    pub fn game(&self) -> Option<&Game> {
        if let Item::Game(game) = &self.item { Some(game) } else { None }
    }

    /// The line is ASCII with no spaces, so nothing is lost if a mail program wraps it, or an
    /// editor saves it in another encoding.
    pub fn to_line(&self) -> String {
        let mut line = String::new();
        for unit in json(self).encode_utf16() {
            match u8::try_from(unit) {
                Ok(byte) if byte.is_ascii_graphic() => line.push(byte.into()),
                _ => line += &format!("\\u{unit:04x}"),
            }
        }
        line
    }

    /// Which of two copies of an item is kept: the game that supersedes the other, the better
    /// credit, the room with the seat or that has heard more, and the later of anything else.
    pub fn rank_against(&self, other: &Self) -> Ordering {
        let earlier = other.stamp.cmp(&self.stamp);
        let by_item = match (&self.item, &other.item) {
            _ if self == other => return Ordering::Equal,
            (Item::Game(ours), Item::Game(theirs)) => {
                let is_final = ours.outcome().is_some() && !ours.is_remote();
                let order = supersedes(ours, theirs).cmp(&supersedes(theirs, ours));
                if is_final { order.then(earlier) } else { order }
            }
            (Item::Room(ours), Item::Room(theirs)) => {
                // One key can lose its seat. Of two keys, the one with a seat is the one to keep.
                let are_two_keys = ours.saved.secret != theirs.saved.secret;
                let rank = |room: &Room| {
                    let is_by_link = room.activity == Activity::ByLink;
                    (is_by_link, are_two_keys && !room.is_watched(), room.saved.progress)
                };
                rank(ours).cmp(&rank(theirs))
            }
            (Item::Results(_), _) => earlier,
            (Item::Progress(_, ours), Item::Progress(_, theirs)) => ours.cmp(theirs),
            (Item::Tries(_, ours), Item::Tries(_, theirs)) => ours.cmp(theirs),
            _ => Ordering::Equal,
        };
        by_item.then(self.stamp.cmp(&other.stamp)).then_with(|| json(self).cmp(&json(other)))
    }
}

impl FromStr for Line {
    type Err = LineError;

    fn from_str(line: &str) -> Result<Self, LineError> {
        #[derive(Deserialize)]
        struct AnyVersion {
            v: u32,
        }
        if let Ok(entry @ Entry { v: 3..=VERSION, .. }) = serde_json::from_str(line) {
            return Ok(Self::Current(entry));
        }
        match serde_json::from_str(line) {
            Ok(AnyVersion { v: 3 }) => {
                serde_json::from_str(line).map(Self::Old).or(Err(LineError::Damaged))
            }
            Ok(AnyVersion { v }) if v > VERSION => Err(LineError::Newer),
            _ => Err(LineError::Damaged),
        }
    }
}

/// Whether one copy of a game takes the place of another, whichever was saved first.
pub fn supersedes(new: &Game, old: &Game) -> bool {
    match (new.outcome(), old.outcome()) {
        // A room has no say in a game that has gone on by link.
        _ if new.is_remote() || old.is_remote() => new.is_by_link(),
        (Some(_), Some(_)) if new.is_by_link() && old.is_by_link() => new.outranks(old),
        (Some(_), Some(_)) => old.is_watched() && !new.is_watched(),
        (new, old) => new.is_some() && old.is_none(),
    }
}

/// Stored keys and notes hold this hash, so it must be the same in every release.
pub fn hash(text: &str) -> String {
    GameId::named(text).to_string()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("JSON has a form for every key of an item")
}
