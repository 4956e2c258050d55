//! All that outlives the tab. docs/saves.md has the formats.
//!
//! Every item is an entry under a key of its own, and any two copies of an entry have a winner.
//! So tabs and backups merge in any order, with no lock.

pub mod backup;
mod data;
mod entry;
mod migration;
mod reading;
mod scores;
mod transaction;
mod version_1;
mod version_2;
mod write_queue;

use std::rc::Rc;

pub use backup::BackupError;
pub use data::{FINISHED_GAMES, SavedData, UNFINISHED_GAMES};
pub use entry::{Entry, Item, LastGame};
pub use write_queue::{Change, StorageProblem, Store, WriteQueue};

use data::Merged;
use scores::{Carried, Results};

use crate::model::values::{Game, Matchup, Problem};
use crate::notation::GameId;

/// Keys in storage, each with its text unless it has been removed.
pub type Texts = Vec<(String, Option<String>)>;

#[derive(Debug, Default)]
pub struct Saved {
    data: SavedData,
    storage_problem: Option<StorageProblem>,
    is_storage_problem_dismissed: bool,
    backup_error: Option<BackupError>,
    effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Save(Item),
    DeleteGame(GameId),
    DeleteRoom(GameId),
    ResetScore(Matchup),
    /// The friends have been named, so results with no names are theirs from now on.
    NameResults,
    /// The person has come to save a backup, or to load one.
    OpenBackups,
    Export,
    /// The text of a backup file, unless it could not be had.
    Import(Result<String, BackupError>),
    DismissProblem,
    /// All that storage holds, as a visit starts or resumes.
    ReadAll(Texts),
    /// What another tab has left under some keys.
    Read(Texts),
    /// How the last use of storage went.
    Used(Result<(), StorageProblem>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Store(Change),
    /// Asks the browser not to clear the site's storage. Firefox then asks the person.
    Persist,
    Download(String),
    /// Storage or a backup had this item, and this tab did not.
    Arrived(Item),
    /// A backup was merged in, with so many games that were new here.
    Imported(usize),
    Alert(Problem),
}

/// What this part may know of the rest of the model.
pub struct Context {
    /// In ms since 1970.
    pub now: u64,
}

impl Saved {
    pub fn data(&self) -> &SavedData {
        &self.data
    }

    /// Why nothing is being saved, unless the person has dismissed it.
    pub fn storage_problem(&self) -> Option<StorageProblem> {
        if self.is_storage_problem_dismissed { None } else { self.storage_problem }
    }

    pub fn backup_error(&self) -> Option<BackupError> {
        self.backup_error
    }

    pub fn update(&mut self, action: Action, Context { now }: Context) -> Vec<Effect> {
        match action {
            Action::Save(Item::Game(game)) if game.is_remote() => self.save_remote_game(game, now),
            Action::Save(Item::Game(game)) => self.save_game(game, now),
            Action::Save(item) => self.save(item, now),
            Action::DeleteGame(id) => self.remove_all(entry::game_keys(id)),
            Action::DeleteRoom(id) => self.remove_all(entry::room_keys(id)),
            Action::ResetScore(matchup) => self.reset_score(&matchup, now),
            Action::NameResults => self.name_results(),
            Action::OpenBackups => {
                self.backup_error = None;
                self.effects.push(Effect::Persist);
            }
            Action::Export => self.effects.push(Effect::Download(backup::write(&self.data))),
            Action::Import(text) => match text.and_then(|text| backup::read(&text)) {
                Ok(entries) => self.import(entries, now),
                Err(error) => self.backup_error = Some(error),
            },
            Action::DismissProblem => self.is_storage_problem_dismissed = true,
            Action::ReadAll(stored) => {
                self.read(&stored);
                self.migrate(&stored, now);
            }
            Action::Read(stored) => self.read(&stored),
            Action::Used(result) => {
                if result.err() != self.storage_problem {
                    (self.storage_problem, self.is_storage_problem_dismissed) =
                        (result.err(), false);
                }
            }
        }
        self.tidy();
        std::mem::take(&mut self.effects)
    }

    /// A finished game is saved once, at its end, and that is when it scores.
    fn save_game(&mut self, game: Rc<Game>, now: u64) {
        if game.outcome().is_none() {
            if !game.is_blank() {
                self.save(Item::Game(game), now);
            }
            return;
        }
        let is_listed = self.data.game(game.id).is_some_and(|it| it.outcome().is_some());
        let is_scored = self.data.is_scored(game.id);
        if is_listed {
            return;
        }
        self.save(Item::Game(Rc::new(game.at_end())), now);
        if !is_scored && let Some(results) = Results::of(&game) {
            self.save(Item::Results(Rc::new(results)), now);
        }
    }

    /// A remote game's room decides how it ended and keeps the score, so no result is saved here.
    fn save_remote_game(&mut self, game: Rc<Game>, now: u64) {
        let [done, _] = entry::game_keys(game.id);
        if game.outcome().is_none() && self.data.item(&done).is_some() {
            self.remove(done);
        }
        self.save(Item::Game(game), now);
    }

    fn save(&mut self, item: Item, now: u64) {
        if self.data.item(&item.key()) != Some(&item) {
            self.put(Entry::new(self.data.stamp_after(now), Some(now), item));
        }
    }

    /// Stores the entry unless an equal or better copy is known, and says whether it did.
    fn put(&mut self, entry: Entry) -> bool {
        let is_taken = self.data.merge(&entry) == Merged::Taken;
        if is_taken {
            self.effects.push(Effect::Store(Change::Put(entry)));
        }
        is_taken
    }

    fn remove(&mut self, key: String) {
        self.data.remove(&key);
        self.effects.push(Effect::Store(Change::Remove(key)));
    }

    fn remove_all(&mut self, keys: impl IntoIterator<Item = String>) {
        for key in keys {
            self.remove(key);
        }
    }

    fn reset_score(&mut self, matchup: &Matchup, now: u64) {
        let items = self.data.score_entries().into_iter().map(|entry| entry.item.clone());
        for item in Vec::from_iter(items) {
            match &item {
                Item::Results(it) if matchup.fit(&it.matchup).is_some() => self.remove(item.key()),
                Item::Carried(it) if matchup.fit(&it.matchup).is_some() => {
                    self.save(Item::Carried(Carried { cleared: it.total, ..it.clone() }), now);
                }
                _ => {}
            }
        }
    }

    fn name_results(&mut self) {
        for entry in Vec::from_iter(self.data.score_entries().into_iter().cloned()) {
            let Item::Results(results) = &entry.item else { continue };
            let matchup = results.matchup.named(&self.data.preferences().names);
            if matchup != results.matchup {
                let named = Results { matchup, ..Results::clone(results) };
                self.remove(entry.item.key());
                self.put(Entry::new(entry.stamp, entry.date, Item::Results(named.into())));
            }
        }
    }

    /// Drops what is outdated or past the limits, and folds many results into one entry.
    fn tidy(&mut self) {
        let surplus = self.data.surplus_games();
        if surplus.has_unfinished {
            self.effects.push(Effect::Alert(Problem::OldestGameDropped));
        }
        self.remove_all(surplus.keys);
        for (better, key) in self.data.doubled_rooms() {
            // The tab that wrote the worse copy may have just removed the better one.
            self.effects.push(Effect::Store(Change::Put(better)));
            self.remove(key);
        }
        while let Some(parts) = self.data.results_to_fold() {
            let mut folded = parts[0].clone();
            for part in parts {
                if let (Item::Results(all), Item::Results(more)) = (&mut folded.item, &part.item) {
                    Rc::make_mut(all).absorb(more);
                }
                self.remove(part.item.key());
            }
            self.put(folded);
        }
        self.data.refresh();
    }
}
