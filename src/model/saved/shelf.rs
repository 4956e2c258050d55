//! Older games, kept so that thousands of them cost a visit next to nothing.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::entry::{Entry, Item};
use crate::model::values::Company;
use crate::notation::GameId;

/// Some of one company's games. Their moves are replayed only once one of them is asked for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shelf {
    pub company: Company,
    pub ids: Vec<GameId>,
    /// A list of entries, the newest first.
    games: Box<RawValue>,
    #[serde(skip)]
    read: OnceCell<Vec<Entry>>,
}

impl Shelf {
    /// The entry of a shelf for these games, unless there are none. It is as new as the first.
    pub fn holding(company: Company, games: &[Entry]) -> Option<Entry> {
        let (newest, ids) = (games.first()?, games.iter().filter_map(|it| Some(it.game()?.id)));
        let games = to_raw_value(games).ok()?;
        let shelf = Self { company, ids: ids.collect(), games, read: OnceCell::new() };
        Some(Entry::new(newest.stamp, newest.date, Item::Shelf(shelf.into())))
    }

    /// One damaged game does not hide the others.
    pub fn entries(&self) -> &[Entry] {
        self.read.get_or_init(|| {
            let texts: Vec<&RawValue> = serde_json::from_str(self.games.get()).unwrap_or_default();
            texts.into_iter().filter_map(|text| serde_json::from_str(text.get()).ok()).collect()
        })
    }

    pub fn entry(&self, id: GameId) -> Option<&Entry> {
        let entries = if self.ids.contains(&id) { self.entries() } else { &[] };
        entries.iter().find(|entry| entry.game().is_some_and(|game| game.id == id))
    }
}

impl PartialEq for Shelf {
    fn eq(&self, other: &Self) -> bool {
        self.games.get() == other.games.get()
    }
}
