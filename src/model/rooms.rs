//! Where the other parts meet remote play.

use super::saved::Item;
use super::{Channel, Effect, Game, Model, Refusal, Standing, remote};
use crate::game::{Square, Turn};
use crate::notation::{Opponent, Players};
use crate::remote::RoomState;

impl Model {
    pub fn room(&self) -> Option<&RoomState> {
        self.remote.room_of(&self.game)
    }

    pub(super) fn update_remote(&mut self, action: remote::Action) {
        let context = remote::Context {
            now: self.now,
            game: &self.game,
            own_name: &self.saved.data().preferences().own_name,
            saved_rooms: self.saved.data().rooms(),
        };
        for effect in self.remote.update(action, context) {
            match effect {
                remote::Effect::Tell(command) => self.effects.push(Effect::TellRemote(command)),
                remote::Effect::FetchRelays => self.effects.push(Effect::FetchRelays),
                remote::Effect::SaveRoom(id, room) => self.save(Item::Room(id, room.into())),
                remote::Effect::SaveGame(game) => self.save_game(game),
                remote::Effect::Open(game) => self.take_up(game),
                remote::Effect::Follow(game) => self.follow_room(game),
                remote::Effect::Show(sheet) => self.sheet = Some(sheet),
                remote::Effect::Close(sheet) => _ = self.sheet.take_if(|open| *open == sheet),
                remote::Effect::Alert(problem) => self.problem = Some(problem),
            }
        }
    }

    /// The mark shows at once. The strike, if there is one, comes with the update.
    pub(super) fn play_remote(&mut self, square: Square) -> Result<(), Refusal> {
        let mut record = self.game.record.clone();
        record.play(Turn::new(square)).map_err(Refusal::Illegal)?;
        self.room().filter(|room| room.takes_our_move()).ok_or(Refusal::NotYourTurn)?;
        self.update_remote(remote::Action::Play(square));
        self.follow_room(Game { record, ..self.game.clone() });
        Ok(())
    }

    /// With no relay, the game goes on as a copy between friends who swap links.
    pub(super) fn swap_links(&mut self) {
        let (id, side) = (self.fresh_id(), self.game.players.side);
        let players = Players::new(Opponent::Friend, side);
        self.take_up(Game {
            id,
            players,
            standing: Standing::Counts,
            swapping_as: Some(side),
            ..self.game.clone()
        });
        self.send_link(Channel::ShareSheet);
    }

    fn follow_room(&mut self, game: Game) {
        let (before, after) = (self.game.record.turns(), game.record.turns());
        if game != self.game {
            let is_only_a_strike = before.len() == after.len();
            let is_news = after.len() > before.len() || (is_only_a_strike && before != after);
            self.game = game;
            if is_news {
                self.play_last_turn(usize::from(is_only_a_strike));
            }
            self.game_replaced();
        }
    }
}
