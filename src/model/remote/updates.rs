//! What the worker's reports mean for the saves, the board and the dialogs.

use super::listening::Heard;
use super::{Action, Awaited, Context, Effect, Remote};
use crate::model::values::{Activity, Dialog, Game, Name, Problem, Room};
use crate::remote::{RoomState, RoomUpdate};

const RESTART_MS: u32 = 5000;

impl Remote {
    pub(super) fn take_update(&mut self, update: &RoomUpdate, context: &Context) {
        if std::mem::take(&mut self.has_worker_failed) {
            self.effects.push(Effect::Withdraw(Problem::PartNotLoaded));
        }
        let (awaited, before) = (self.take_awaited(update), context.room(update.id));
        if before.map_or(awaited.is_none(), |room| room.activity == Activity::ByLink) {
            // Another tab has deleted the room, or has turned to links.
            return self.forget(update.id);
        }
        let Some(Heard { last_game }) = self.loaded.entry(update.id).or_default().hear(update)
        else {
            return;
        };
        let mut room = Room::updated(before, update, context.now);
        if let Some(Awaited::Created(friend)) = awaited {
            room.invited = friend;
        }
        if room.is_discarded && !room.owes_a_goodbye() && !room.may_concern_friend() {
            self.effects.push(Effect::SaveRoom(room.clone().into()));
            return self.delete(&room, context);
        }
        let (known, game) = (before.and_then(|it| it.state.as_ref()), room.game());
        self.save_games(&room, update, known, context);
        self.take_names(&room, before, context);
        self.effects.push(Effect::SaveRoom(room.into()));
        self.show_game(game, awaited.is_some() || last_game == Some(context.game.id), context);
        self.move_dialogs_on(update, known, awaited);
    }

    /// Every pending intent has been saved, so a new worker can go on where this one failed.
    pub(super) fn take_failure(&mut self) {
        if self.awaited.take().is_some() || !self.has_worker_failed {
            self.effects.push(Effect::Alert(Problem::PartNotLoaded));
        }
        self.has_worker_failed = true;
        self.loaded.clear();
        self.effects
            .extend([Action::Listen, Action::BoardChanged].map(|it| Effect::Wait(RESTART_MS, it)));
    }

    /// Ends the wait for a room that is being made or joined, if the update is of that room.
    fn take_awaited(&mut self, update: &RoomUpdate) -> Option<Awaited> {
        let is_new = !self.loaded.contains_key(&update.id) && update.loads == 0;
        self.awaited.take_if(|awaited| match awaited {
            Awaited::Created(_) => is_new,
            Awaited::Joined(invitation) => invitation.to_string() == update.saved.invitation,
        })
    }

    /// Saves only the games that have changed, as the person may have deleted the others. One that
    /// was only watched has changed too, once this device has its seat back.
    fn save_games(
        &mut self,
        room: &Room,
        update: &RoomUpdate,
        known: Option<&RoomState>,
        context: &Context,
    ) {
        let state = &update.state;
        let is_new =
            |round| known.is_none_or(|it| it.game != state.game && round >= it.moment.round);
        for (round, game) in update.earlier.iter().chain([&state.game]).enumerate() {
            let is_reseated = || {
                !room.is_watched()
                    && context.past.game(game.id).is_some_and(|it| it.series != room.series())
            };
            if is_new(round) || is_reseated() {
                self.effects.push(Effect::SaveGame(room.game_of(game)));
            }
        }
    }

    /// A player goes by the name that they gave in the room, until they are given another here.
    fn take_names(&mut self, room: &Room, before: Option<&Room>, context: &Context) {
        let earlier = before.map(Room::names).unwrap_or_default();
        for (person, name) in room.names() {
            let is_as_given = |label: &Name| earlier.contains(&(person, label.clone()));
            if context.past.people().given_name(person).is_none_or(is_as_given) {
                self.effects.push(Effect::Name(person, name));
            }
        }
    }

    /// A room's game takes the place of another on the board only if it `is_expected` there.
    fn show_game(&mut self, game: Game, is_expected: bool, context: &Context) {
        if game.id == context.game.id {
            self.effects.push(Effect::Follow(game));
        } else if is_expected {
            self.effects.push(Effect::Open(game));
        }
    }

    /// A new room's invitation shows until the friend has joined.
    fn move_dialogs_on(
        &mut self,
        update: &RoomUpdate,
        known: Option<&RoomState>,
        awaited: Option<Awaited>,
    ) {
        let invitation = Dialog::Invitation(update.id);
        let was_alone = known.is_some_and(|it| !it.has_both_players);
        match awaited {
            Some(Awaited::Created(_)) => self.effects.push(Effect::Show(invitation)),
            Some(Awaited::Joined(link)) => self.effects.push(Effect::Close(Dialog::Join(link))),
            None if was_alone && update.state.has_both_players => {
                self.effects.push(Effect::Close(invitation))
            }
            None => {}
        }
    }
}
