//! All that outlives the tab. docs/saves.md has the formats.
//!
//! Every item is an entry under a key of its own, and any two copies of an entry have a winner.
//! So tabs and backups merge in any order, with no lock.

pub mod backup;
mod data;
mod entry;
mod games;
mod migration;
mod queries;
mod reading;
mod scores;
mod shelf;
mod tidying;
mod transaction;
mod version_1;
mod version_2;
mod version_3;
mod write_queue;

pub use backup::{BackupError, Seats};
pub use data::SavedData;
pub use entry::{Entry, Item, LastGame, Line};
pub use scores::Results;
pub use write_queue::{Change, StorageProblem, Store, WriteQueue};

use data::Merged;
use scores::Carried;

use crate::game::Tally;
use crate::model::values::{Arrivals, Problem, Scoreboard};
use crate::notation::GameId;

/// A browser that has refused to keep the data may agree later, once the site has been used more.
const ASK_AGAIN_MS: u64 = 7 * 24 * 60 * 60 * 1000;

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
    /// Whether this game has a move that the friend has yet to be sent.
    SetUnsent(GameId, bool),
    ResetScore(Vec<Scoreboard>),
    /// Writes down the score of a room that will keep it no longer.
    CarryScore(Scoreboard, Tally),
    /// No result is on screen, so the browser may ask the person about keeping the data.
    QuietMoment,
    /// The person has come to save a backup, or to load one.
    OpenBackups,
    Export(Seats),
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
    Imported(Arrivals),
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
            Action::DeleteGame(id) => self.delete_game(id, now),
            Action::DeleteRoom(id) => self.delete_room(id, now),
            Action::SetUnsent(id, true) => self.save(Item::Unsent(id), now),
            Action::SetUnsent(id, false) if self.data.is_unsent(id) => {
                self.remove(Item::Unsent(id).key())
            }
            Action::SetUnsent(_, false) => {}
            Action::ResetScore(boards) => self.reset_score(&boards, now),
            Action::QuietMoment => self.ask_to_keep(now),
            Action::CarryScore(board, tally) => {
                self.save(Item::Carried(Carried::new((board, tally))), now)
            }
            Action::OpenBackups => {
                self.backup_error = None;
                self.effects.push(Effect::Persist);
            }
            Action::Export(seats) => {
                self.effects.push(Effect::Download(backup::write(&self.data, seats)))
            }
            Action::Import(text) => match text.and_then(|text| backup::read(&text)) {
                Ok(lines) => self.import(lines, now),
                Err(error) => self.backup_error = Some(error),
            },
            Action::DismissProblem => self.is_storage_problem_dismissed = true,
            Action::ReadAll(stored) => {
                let old_lines = self.read(&stored);
                self.migrate(old_lines, &stored, now);
            }
            Action::Read(stored) => _ = self.read(&stored),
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

    fn save(&mut self, item: Item, now: u64) {
        if self.data.in_place_of(&item) != Some(&item) {
            self.put(Entry::new(self.data.stamp_after(now), Some(now), item));
        }
    }

    /// Stores the entry unless an equal or better copy is known, and says whether it did.
    fn put(&mut self, entry: Entry) -> bool {
        let is_taken = self.data.merge(entry.item.key(), &entry) == Merged::Taken;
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

    /// Asks once there is a result, a puzzle, a bot or a seat to lose.
    fn ask_to_keep(&mut self, now: u64) {
        let asked = self.data.in_place_of(&Item::AskedToKeep(now));
        let is_due =
            !matches!(asked, Some(Item::AskedToKeep(when)) if now.abs_diff(*when) < ASK_AGAIN_MS);
        if is_due
            && ["score/", "progress/", "workshop/", "room/"]
                .iter()
                .any(|it| self.data.under(it).next().is_some())
        {
            self.effects.push(Effect::Persist);
            self.save(Item::AskedToKeep(now), now);
        }
    }
}
