//! Where the other parts meet what is saved.

use std::rc::Rc;

use super::preferences::Preference;
use super::saved::{self, Entry, Item};
use super::{Effect, Game, Model, Notice, remote};
use crate::game::Rules;
use crate::notation::Players;

/// The tab in which the person moved gets this long to play the machine's reply.
const OTHER_TABS_TURN_MS: u32 = 3000;

impl Model {
    pub(super) fn update_saved(&mut self, action: saved::Action) {
        for effect in self.saved.update(action, self.now) {
            match effect {
                saved::Effect::Store(change) => self.effects.push(Effect::Store(change)),
                saved::Effect::Persist => self.effects.push(Effect::Persist),
                saved::Effect::Download(text) => self.effects.push(Effect::Download(text)),
                saved::Effect::Arrived(entry) => self.take_arrival(entry),
                saved::Effect::Imported(games) => {
                    (self.notice, self.sheet) = (Some(Notice::Imported(games)), None);
                }
                saved::Effect::Alert(problem) => self.problem = Some(problem),
            }
        }
    }

    fn take_arrival(&mut self, entry: Entry) {
        match entry.item {
            Item::Game(game) if game.id == self.game.id => {
                if let Some(game) = self.saved.data().game(game.id) {
                    self.game = game.clone();
                    self.game_changed(OTHER_TABS_TURN_MS);
                }
            }
            Item::Room(_, room) => self.update_remote(remote::Action::Found(room, entry.date)),
            _ => {}
        }
    }

    pub(super) fn save(&mut self, item: Item) {
        self.update_saved(saved::Action::Save(item));
    }

    pub(super) fn prefer(&mut self, preference: Preference) {
        if matches!(preference, Preference::Hints(_)) && std::mem::take(&mut self.has_linked_hints)
        {
            self.show_address();
        }
        self.save(Item::Preference(preference));
    }

    pub(super) fn keep_game(&mut self) {
        self.save_game(self.game.clone());
        self.save(Item::last_game(&self.game));
    }

    pub(super) fn save_game(&mut self, game: Game) {
        self.save(Item::Game(Rc::new(game)));
    }

    pub(super) fn last_visits_game(&mut self) -> Game {
        let first = Game::new(self.fresh_id(), Rules::default(), Players::default());
        let last = self.saved.data().last_game().unwrap_or(first);
        if last.is_blank() { Game { id: self.fresh_id(), ..last } } else { last }
    }

    pub fn shows_hints(&self) -> bool {
        (self.has_linked_hints || self.preferences().hints) && !self.game.forbids_help()
    }

    pub fn needs_explaining(&self) -> bool {
        self.preferences().needs_explaining(self.game.rules().variant())
    }

    pub(super) fn note_explained(&mut self) {
        if self.needs_explaining() {
            self.prefer(Preference::Explained(self.game.rules().variant()));
        }
    }

    pub fn switched_rules(&self) -> Rules {
        self.preferences().switched(self.game.rules())
    }
}
