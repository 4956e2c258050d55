//! Where the remote part meets the others.

use crate::model::saved::{self, Item};
use crate::model::{Action, Activity, Dialog, Effect, Meeting, Model, Room, Series, play, remote};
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

    pub(super) fn update_remote(&mut self, action: remote::Action) {
        let data = self.saved.data();
        let context = remote::Context {
            now: self.clock.now,
            game: self.play.game(),
            own_name: &data.preferences().own_name,
            past: data,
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
                remote::Effect::Name(person, name) => self.save(Item::Person(person, name)),
                remote::Effect::Resume(id) => self.update_play(play::Action::Resume(id)),
                remote::Effect::Follow(game) => {
                    // News from the friend takes the place of any remark.
                    if game != *self.game() {
                        self.notice = None;
                    }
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

    /// If this series has left a room for links, the room hands over its score and is put away.
    pub(super) fn retire_room_of(&mut self, series: Series) {
        if let Meeting::ByLink(ends) = series.meeting
            && let Some(room) = self.saved.data().room(series.id)
            && room.activity != Activity::ByLink
        {
            let (board, tally) = room.score_for(ends.here);
            self.update_saved(saved::Action::CarryScore(board, tally));
            self.update_remote(remote::Action::Retire(series.id));
        }
    }

    /// The room's finished games stay, and so does its score.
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
