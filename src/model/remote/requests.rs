//! What the person asks of a room.

use super::listening::is_listened_to;
use super::{Awaited, Context, Effect, Remote};
use crate::game::Record;
use crate::model::values::{Activity, Dialog, Game, Notice, PersonId, Room};
use crate::notation::{GameId, Invitation, Link, Opponent, Players};
use crate::remote::{Command, Intent, PendingIntent, Phase, Request};

impl Remote {
    /// The invitation has this game's rules, and the host keeps their side.
    pub(super) fn invite(&mut self, like: &Game, friend: Option<PersonId>, context: &Context) {
        if self.awaited.is_none() {
            self.awaited = Some(Awaited::Created(friend));
            let players = Players::new(Opponent::Remote, like.players().side);
            let link = Link::new(Record::new(like.rules()), players).into();
            let name = context.own_name.as_str().into();
            self.effects.push(Effect::Tell(Command::Create { link, name }));
        }
    }

    pub(super) fn open_invitation(&mut self, invitation: Box<Invitation>, context: &Context) {
        // Whoever has been in this room has agreed to its relays already.
        match context.room_invited_to(&invitation) {
            Some(room) => self.open(room, context),
            None => self.effects.push(Effect::Show(Dialog::Join(invitation))),
        }
    }

    pub(super) fn join(&mut self, invitation: Box<Invitation>, context: &Context) {
        // Another tab may have joined while this one showed the invitation.
        if let Some(room) = context.room_invited_to(&invitation) {
            self.effects.push(Effect::Close(Dialog::Join(invitation)));
            self.open(room, context);
        } else if self.awaited.is_none() {
            self.awaited = Some(Awaited::Joined(invitation.clone()));
            let name = context.own_name.as_str().into();
            self.effects
                .push(Effect::Tell(Command::Join { invitation: invitation.to_string(), name }));
        }
    }

    /// Shows the room's game as it was saved, and asks the relays for news of it.
    pub(super) fn open(&mut self, room: &Room, context: &Context) {
        if room.activity == Activity::Imported {
            return self.effects.push(Effect::Show(Dialog::ConnectImported(Some(room.id))));
        }
        if room.activity == Activity::ByLink {
            let latest = context.past.recent_games().into_iter().find(|it| it.series.id == room.id);
            return self
                .effects
                .push(Effect::Resume(latest.map_or(room.latest_game_id(), |it| it.id)));
        }
        // A room from version 2 of the save has no state yet, but its first game may be listed.
        let game = match context.past.game(room.id) {
            Some(first) if room.state.is_none() => first.clone(),
            _ => room.game(),
        };
        if room.activity == Activity::Awake || !room.phase().is_some_and(Phase::is_closed) {
            self.load([room]);
            self.loaded.entry(room.id).or_default().latest_game = Some(game.id);
        }
        self.effects.push(Effect::Open(game));
    }

    pub(super) fn say(&mut self, intent: Intent, context: &Context) {
        let Some(room) = context.room_on_board() else { return };
        match (intent, room.phase()) {
            (Intent::Ask(_), Some(Phase::Rolling)) => {
                self.effects.push(Effect::Notify(Notice::StrikeFirst))
            }
            (Intent::Ask(_), Some(Phase::TheyAsk(_))) => {
                self.effects.push(Effect::Notify(Notice::AnswerFirst))
            }
            (Intent::GiveSeatAgain, _) => {
                self.intend(&[intent], room, context);
                self.effects.push(Effect::Show(Dialog::Invitation(room.id)));
            }
            _ => self.intend(&[intent], room, context),
        }
    }

    pub(super) fn play_again(&mut self, room: &Room, context: &Context) {
        if !room.uses_relays() || room.state.is_none() || room.is_in_play() {
            self.open(room, context);
        } else if room.is_open() && room.phase() != Some(Phase::Full) {
            self.effects.push(Effect::Open(room.game()));
            self.intend(&[Intent::Ask(Request::Rematch)], room, context);
        } else {
            self.invite(&room.game(), room.series().far_away().map(|it| it.friend), context);
        }
    }

    pub(super) fn leave(&mut self, room: &Room, context: &Context) {
        if room.has_stakes() {
            self.intend(&[Intent::Resign, Intent::Leave], room, context);
        } else {
            self.intend(&[Intent::Leave], room, context);
        }
    }

    /// The room stays, out of sight, for as long as its last message may have to be sent again.
    pub(super) fn delete(&mut self, room: &Room, context: &Context) {
        if room.owes_a_goodbye() {
            self.leave(&Room { is_discarded: true, ..room.clone() }, context);
        } else if room.may_concern_friend() && is_listened_to(room, context) {
            self.effects.push(Effect::SaveRoom(Room { is_discarded: true, ..room.clone() }.into()));
        } else {
            self.effects.push(Effect::DeleteRoom(room.id));
            self.forget(room.id);
        }
    }

    pub(super) fn retire(&mut self, room: &Room, _: &Context) {
        self.effects
            .push(Effect::SaveRoom(Room { activity: Activity::ByLink, ..room.clone() }.into()));
        self.forget(room.id);
    }

    pub(super) fn connect_imported(&mut self, then: Option<GameId>, context: &Context) {
        let mut rooms = Vec::from_iter(context.rooms.iter().copied().cloned());
        for room in rooms.iter_mut().filter(|room| room.activity == Activity::Imported) {
            *room = room.clone().settled();
            self.effects.push(Effect::SaveRoom(room.clone().into()));
        }
        let context = &Context { rooms: rooms.iter().collect(), ..context.clone() };
        self.listen(context);
        if let Some(id) = then {
            self.in_room(id, Self::open, context);
        }
    }

    /// The intents are saved before the worker has them, so they outlast a crash or a closed tab.
    fn intend(&mut self, intents: &[Intent], room: &Room, context: &Context) {
        if !room.uses_relays() {
            return self.open(room, context);
        }
        let Some(state) = &room.state else { return };
        let mut room = Room {
            activity: Activity::Awake,
            is_state_behind: true,
            since: context.now,
            ..room.clone()
        };
        room.saved
            .pending
            .extend(intents.iter().map(|&intent| PendingIntent { at: state.moment, intent }));
        room.saved.is_delivered = false;
        self.effects.push(Effect::SaveRoom(room.clone().into()));
        self.load([&room]);
    }
}
