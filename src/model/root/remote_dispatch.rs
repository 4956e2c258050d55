//! Where the remote part meets the others.

use crate::model::saved::{self, Item};
use crate::model::{Action, Activity, Dialog, Effect, Model, Room, Switch, play, remote};
use crate::notation::GameId;
use crate::remote::{Delivery, RoomState};

impl Model {
    /// The room that the game on the board was played in.
    pub fn room(&self) -> Option<&Room> {
        if !self.game().is_remote() {
            return None;
        }
        self.saved.data().rooms().find(|room| room.has_game(self.game().id))
    }

    /// How that room stands, if the game on the board is its latest.
    pub fn room_state(&self) -> Option<&RoomState> {
        self.room()?.state.as_ref().filter(|state| state.game.id == self.game().id)
    }

    pub fn delivery(&self) -> Option<Delivery> {
        self.remote.delivery(self.room()?.id)
    }

    /// Whether the room would take a move from this device.
    pub fn is_room_ready(&self) -> bool {
        self.room_state().is_some() && self.room().is_some_and(Room::takes_our_move)
    }

    /// Every room: those that wait for this person, then the others that are awake.
    pub fn your_games(&self) -> Vec<&Room> {
        let mut rooms = Vec::from_iter(self.saved.data().rooms().filter(|room| !room.is_discarded));
        rooms.sort_by_key(|room| (!room.awaits_us(), room.activity != Activity::Awake));
        rooms
    }

    /// How many friends are waiting for this person.
    pub fn awaited_games(&self) -> usize {
        self.saved.data().rooms().filter(|room| room.awaits_us()).count()
    }

    pub(super) fn update_remote(&mut self, action: remote::Action) {
        let data = self.saved.data();
        let context = remote::Context {
            now: self.clock.now,
            game: self.play.game(),
            own_name: &data.preferences().own_name,
            saved_games: data.listed_games(),
            rooms: data.rooms().collect(),
        };
        for effect in self.remote.update(action, context) {
            match effect {
                remote::Effect::Tell(command) => self.effects.push(Effect::TellRemote(command)),
                remote::Effect::FetchRelays => self.effects.push(Effect::FetchRelays),
                remote::Effect::Wait(ms, action) => self.wait(ms, Action::Remote(action)),
                remote::Effect::SaveRoom(room) => self.save(Item::Room(room.into())),
                remote::Effect::DeleteRoom(id) => self.update_saved(saved::Action::DeleteRoom(id)),
                remote::Effect::SaveGame(game) => self.save_game(game),
                remote::Effect::Open(game) => self.update_play(play::Action::Open(game.into())),
                remote::Effect::Follow(game) => {
                    self.update_play(play::Action::FollowRoom(game.into()))
                }
                remote::Effect::Show(dialog) => self.show_alone(dialog),
                remote::Effect::Close(dialog) if self.dialog.as_ref() == Some(&dialog) => {
                    self.close_dialogs()
                }
                remote::Effect::Close(_) => {}
                remote::Effect::Notify(notice) => self.notice = Some(notice),
                remote::Effect::Alert(problem) => self.problem = Some(problem),
                remote::Effect::Withdraw(problem) => self.withdraw(&problem),
            }
        }
    }

    /// The game that this would start, if it would take one off the board while a friend far away
    /// is playing it.
    pub(super) fn switch_to_confirm(&self, action: &play::Action) -> Option<Switch> {
        if self.room_state().is_none() || !self.room().is_some_and(Room::is_in_play) {
            return None;
        }
        match *action {
            play::Action::NewGame => Some(Switch::NewGame),
            play::Action::StartMatch(first_to) => Some(Switch::Match(first_to)),
            play::Action::SetRules(rules) if rules != self.game().rules() => {
                Some(Switch::Rules(rules))
            }
            play::Action::SetPlayers(players) if players != self.game().players => {
                Some(Switch::Players(players))
            }
            _ => None,
        }
    }

    pub(super) fn switch(&mut self, switch: Switch) {
        self.update_play(match switch {
            Switch::NewGame => play::Action::NewGame,
            Switch::Match(first_to) => play::Action::StartMatch(first_to),
            Switch::Rules(rules) => play::Action::SetRules(rules),
            Switch::Players(players) => play::Action::SetPlayers(players),
        });
    }

    /// The room's finished games stay among the past ones.
    pub(super) fn delete_room(&mut self, id: GameId) {
        let Some(game) = self.saved.data().room(id).map(Room::game) else { return };
        if self.room().is_some_and(|room| room.id == id) {
            self.update_play(play::Action::SetPlayers(Default::default()));
        }
        if game.outcome().is_none() {
            self.update_saved(saved::Action::DeleteGame(game.id));
        }
        self.update_remote(remote::Action::Delete(id));
        if self.dialog == Some(Dialog::ConfirmDeleteRoom(id)) {
            self.back();
        }
    }
}
