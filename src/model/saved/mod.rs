//! All that outlives the tab. docs/formats.md has the formats.
//!
//! Every item is an entry under a key of its own, and any two copies of an entry have a winner.
//! So tabs, backups and older saves merge in any order, with no lock.

pub mod backup;
mod data;
mod entry;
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
use entry::LineError;
use scores::{Carried, Results};

use super::game::Game;
use super::matchup::Matchup;
use super::message::Problem;
use crate::notation::GameId;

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
    ResetScore(Matchup),
    /// The person has come to save a backup, or to load one.
    OpenBackups,
    Export,
    /// The text of a backup file, unless it could not be had.
    Import(Result<String, BackupError>),
    DismissProblem,
    /// What storage now holds under some keys.
    Read(Vec<(String, Option<String>)>),
    /// How the last use of storage went.
    Used(Result<(), StorageProblem>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Store(Change),
    /// Asks the browser not to clear the site's storage. Firefox puts that to the person.
    Persist,
    Download(String),
    /// Storage or a backup had this, and it is news.
    Arrived(Entry),
    /// A backup was merged in, with so many games that were new here.
    Imported(usize),
    Alert(Problem),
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

    /// `now` is in ms since 1970.
    pub fn update(&mut self, action: Action, now: u64) -> Vec<Effect> {
        match action {
            Action::Save(Item::Game(game)) => self.save_game(game, now),
            Action::Save(item) => self.save(item, now),
            Action::DeleteGame(id) => {
                entry::game_keys(id).into_iter().for_each(|it| self.remove(it))
            }
            Action::ResetScore(matchup) => self.reset_score(&matchup, now),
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
            Action::Read(texts) => self.read(texts, now),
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
        // A room tells of its games on every visit, even of one that has left the list.
        if is_listed || (is_scored && game.is_remote()) {
            return;
        }
        self.save(Item::Game(Rc::new(game.at(usize::MAX))), now);
        if !is_scored && let Some(results) = Results::of(&game) {
            self.save(Item::Results(Rc::new(results)), now);
        }
    }

    fn save(&mut self, item: Item, now: u64) {
        if self.data.item(&item.key()) != Some(&item) {
            self.put(Entry::new(self.data.stamp_after(now), Some(now), item));
        }
    }

    /// Says whether the entry was news.
    fn put(&mut self, entry: Entry) -> bool {
        let is_news = self.data.merge(&entry) == Merged::Taken;
        if is_news {
            self.effects.push(Effect::Store(Change::Put(entry)));
        }
        is_news
    }

    fn remove(&mut self, key: String) {
        self.data.remove(&key);
        self.effects.push(Effect::Store(Change::Remove(key)));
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

    fn import(&mut self, entries: Vec<Entry>, now: u64) {
        let known = self.data.known_games();
        self.take_in(entries, u32::min, now);
        self.data.recount();
        self.effects.push(Effect::Imported(self.data.known_games().difference(&known).count()));
    }

    /// Merges entries that storage does not hold yet. Of two copies of a carried score,
    /// `cleared` picks how much of it stays reset.
    fn take_in(&mut self, entries: Vec<Entry>, cleared: fn(u32, u32) -> u32, now: u64) {
        for entry in entries {
            if let (Item::Carried(theirs), Some(Item::Carried(ours))) =
                (&entry.item, self.data.item(&entry.item.key()))
            {
                self.save(Item::Carried(ours.merged(theirs, cleared)), now);
            } else if self.put(entry.clone()) {
                self.effects.push(Effect::Arrived(entry));
            }
        }
    }

    fn read(&mut self, texts: Vec<(String, Option<String>)>, now: u64) {
        let (mut version_2, mut version_1) = (Vec::new(), None);
        for (key, text) in texts {
            match text {
                None => self.data.remove(&key),
                Some(text) if key == version_1::KEY => version_1 = Some(text),
                Some(line) if key.starts_with(version_2::PREFIX) => version_2.push((key, line)),
                Some(line) if key.starts_with(entry::PREFIX) => match Entry::from_line(&line) {
                    Ok(entry) => self.hear(entry),
                    Err(error) => self.refuse(key, line, error),
                },
                Some(_) => {}
            }
        }
        if !version_2.is_empty() {
            self.convert(version_2, now);
        }
        if let Some(text) = version_1 {
            self.migrate(&text, now);
        }
    }

    /// Version 2's lines are removed, as they can fill the storage.
    fn convert(&mut self, lines: Vec<(String, String)>, now: u64) {
        let mut reader = match self.data.item(&Item::Converted(0).key()) {
            Some(&Item::Converted(stamp)) => version_2::Reader::after(stamp),
            _ => version_2::Reader::default(),
        };
        for (key, line) in lines {
            match reader.take(&line) {
                Ok(()) => self.remove(key),
                Err(error) => self.refuse(key, line, error),
            }
        }
        let done = Item::Converted(reader.newest);
        self.take_in(reader.finish(&self.data.preferences().names), u32::max, now);
        self.save(done, now);
    }

    fn hear(&mut self, entry: Entry) {
        match self.data.merge(&entry) {
            Merged::Taken => self.effects.push(Effect::Arrived(entry)),
            Merged::Known => {}
            Merged::Outranked(better) => self.effects.push(Effect::Store(Change::Put(better))),
        }
    }

    fn refuse(&mut self, key: String, line: String, error: LineError) {
        match error {
            LineError::Newer => self.effects.push(Effect::Alert(Problem::NewerData)),
            LineError::Damaged => {
                self.set_aside(line);
                self.remove(key);
            }
        }
    }

    fn set_aside(&mut self, text: String) {
        self.effects.push(Effect::Store(Change::SetAside(text)));
        self.effects.push(Effect::Alert(Problem::SetAside));
    }

    /// The first release's save is never written, so it is taken in again only if it changes.
    fn migrate(&mut self, text: &str, now: u64) {
        let done = Item::Migrated(GameId::named(text).to_string());
        if self.data.item(&done.key()) == Some(&done) {
            return;
        }
        let Some(save) = version_1::read(text) else {
            return self.effects.push(Effect::Alert(Problem::NewerData));
        };
        if let Some(damaged) = save.damaged {
            self.set_aside(damaged);
        }
        self.take_in(save.entries, u32::max, now);
        self.save(done, now);
    }

    /// Drops what is outdated or past the limits, and folds many results into one entry.
    fn tidy(&mut self) {
        let surplus = self.data.surplus_games();
        if surplus.has_unfinished {
            self.effects.push(Effect::Alert(Problem::OldestGameDropped));
        }
        surplus.keys.into_iter().for_each(|key| self.remove(key));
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
        self.data.recount();
    }
}
