//! Keeps the saved in step with the game on the board, with storage and with backups.

use std::rc::Rc;

use super::saved::{Change, Entry, Item, Matchup, StorageProblem, version_1};
use super::{Effect, Game, Model, Notice, Preference, Problem};
use crate::game::{Record, Rules};
use crate::notation::{GameId, Link, Players};

/// The tab in which the person moved gets this long to play the machine's reply.
const OTHER_TABS_TURN_MS: u32 = 3000;

impl Model {
    /// Why nothing is being saved, unless the person has dismissed it.
    pub fn storage_problem(&self) -> Option<StorageProblem> {
        self.storage_problem.filter(|_| !self.is_storage_problem_dismissed)
    }

    pub(super) fn keep_game(&mut self) {
        let game = &self.game;
        let start = Link::new(Record::starting_at(*game.record.start()), game.players);
        let place = format!("{} {}", game.cursor(), Link { id: Some(game.id), ..start });
        self.save_game(game.clone());
        self.prefer(Preference::LastGame, &place);
    }

    /// A finished game is kept once, at its end.
    pub(super) fn save_game(&mut self, game: Game) {
        let game = if game.outcome().is_some() { game.at(usize::MAX) } else { game };
        if !game.is_blank() && self.saved.game(game.id) != Some(&game) {
            self.keep(Item::Game(Rc::new(game)));
        }
    }

    pub(super) fn last_visits_game(&mut self) -> Game {
        let (cursor, link) =
            self.saved.preference(Preference::LastGame).split_once(' ').unwrap_or_default();
        let (cursor, link) = (cursor.parse().unwrap_or(usize::MAX), link.parse::<Link>());
        let link = link.unwrap_or(Link::new(Record::new(Rules::default()), Players::default()));
        match link.id.and_then(|id| self.saved.game(id)) {
            Some(game) if game.outcome().is_some() => game.at(cursor),
            Some(game) => game.clone(),
            None => Game::from_link(self.fresh_id(), link),
        }
    }

    pub(super) fn reset_score(&mut self) {
        self.keep(self.saved.reset(Matchup::of(&self.game)));
        self.sheet = None;
    }

    pub(super) fn keep(&mut self, item: Item) {
        let stamp = self.saved.stamp_after(self.now);
        self.merge(vec![Entry { stamp, item }]);
    }

    /// Takes in what storage holds. Where this tab has a better copy, it puts that back.
    pub(super) fn take_stored(&mut self, entries: Vec<Entry>) {
        self.load_rooms(&entries);
        let before = self.saved.game(self.game.id).cloned();
        for entry in entries {
            if let Some(better) = self.saved.merge(&entry).err().flatten() {
                self.effects.push(Effect::Store(Change::Put(better)));
            }
        }
        self.tidy();
        self.follow_saved(before);
    }

    pub(super) fn migrate(&mut self, text: &str) {
        let hash = GameId::named(text).to_string();
        if self.saved.preference(Preference::Migrated) == hash {
            return;
        }
        let Some(save) = version_1::read(text) else {
            self.problem = Some(Problem::NewerData);
            return;
        };
        if let Some(damaged) = save.damaged {
            self.effects.push(Effect::Store(Change::SetAside(damaged)));
            self.problem = Some(Problem::SetAside);
        }
        self.merge_and_follow(save.entries);
        self.prefer(Preference::Migrated, &hash);
    }

    pub(super) fn import(&mut self, entries: Vec<Entry>) {
        let ids = entries.iter().filter_map(|entry| entry.item.game_id());
        self.notice = Some(Notice::Imported(ids.filter(|&id| !self.saved.knows(id)).count()));
        self.merge_and_follow(entries);
        self.sheet = None;
    }

    pub(super) fn report_storage(&mut self, problem: Option<StorageProblem>) {
        match problem {
            Some(StorageProblem::SetAside) => self.problem = Some(Problem::SetAside),
            Some(StorageProblem::NewerData) => self.problem = Some(Problem::NewerData),
            _ if problem == self.storage_problem => {}
            _ => (self.storage_problem, self.is_storage_problem_dismissed) = (problem, false),
        }
    }

    fn merge(&mut self, entries: Vec<Entry>) {
        for entry in entries {
            if self.saved.merge(&entry).is_ok() {
                self.effects.push(Effect::Store(Change::Put(entry)));
            }
        }
        self.tidy();
    }

    fn merge_and_follow(&mut self, entries: Vec<Entry>) {
        self.load_rooms(&entries);
        let before = self.saved.game(self.game.id).cloned();
        self.merge(entries);
        self.follow_saved(before);
    }

    fn tidy(&mut self) {
        let (changes, has_dropped_a_game) = self.saved.tidy();
        self.effects.extend(changes.into_iter().map(Effect::Store));
        if has_dropped_a_game {
            self.problem = Some(Problem::OldestGameDropped);
        }
    }

    /// Shows what has become of the game on the board, whose kept copy was `before`.
    fn follow_saved(&mut self, before: Option<Game>) {
        if let Some(kept) =
            self.saved.game(self.game.id).filter(|&kept| Some(kept) != before.as_ref())
        {
            self.game = kept.clone();
            self.game_changed(OTHER_TABS_TURN_MS);
        }
    }
}
