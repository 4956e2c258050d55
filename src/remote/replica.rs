//! The worker's copy of one room: the messages that it has heard, and the log that it has yet to
//! sign.

use k256::schnorr::SigningKey;

use super::draft::Draft;
use super::event::{Event, public_key};
use super::invitation::derive;
use super::log::Log;
use super::seats::{Seats, SignedMessage};
use super::{Bytes32, Delivery, PendingIntent, Phase, RoomGame, RoomState, RoomUpdate, SavedRoom};
use crate::notation::Invitation;

pub struct Replica {
    /// The room's name on a relay.
    pub tag: String,
    /// When this device last signed a log in the room, in ms on the worker's own clock.
    pub signed_at: u64,
    /// Whether a relay has told of the room. Until then, what was saved may be out of date.
    pub is_caught_up: bool,
    saved: SavedRoom,
    signer: SigningKey,
    seats: Seats,
    /// This device's log, where it has more than has been signed.
    unsigned: Option<Log>,
    /// The last log of this device's that a relay is known to have had.
    delivered: Option<Log>,
    state: (RoomState, Vec<RoomGame>),
    loads: usize,
}

/// A device's signing key and its dice both come from its secret.
pub fn signer(secret: &Bytes32) -> SigningKey {
    SigningKey::from_bytes(&derive(secret, "signing")).expect("nearly every number is a key")
}

impl Replica {
    pub fn new(
        invitation: Invitation,
        secret: Bytes32,
        name: String,
        pending: Vec<PendingIntent>,
    ) -> Self {
        let signer = signer(&secret);
        let mut room = Self {
            tag: invitation.tag(),
            signed_at: 0,
            is_caught_up: false,
            saved: SavedRoom {
                invitation: invitation.to_string(),
                secret,
                name,
                events: Vec::new(),
                pending,
                is_delivered: false,
                progress: (0, 0),
            },
            state: RoomState::of(&invitation, [None; 2], None),
            seats: Seats::new(invitation, public_key(&signer)),
            signer,
            unsigned: None,
            delivered: None,
            loads: 0,
        };
        room.refresh();
        room
    }

    /// Takes in what another visit or another tab has saved, with the page's latest pending intents.
    pub fn load(&mut self, saved: SavedRoom) {
        let (is_delivered, own_key) = (saved.is_delivered, public_key(&signer(&saved.secret)));
        for message in
            saved.events.into_iter().filter_map(|it| self.seats.open(it)).collect::<Vec<_>>()
        {
            if is_delivered && message.event.pubkey == own_key {
                self.delivered = Some(message.log.clone());
            }
            self.seats.hear(message);
        }
        // Two tabs that joined at once have a key each, as have a watcher and the backup of their
        // lost seat. Both go on with the one that is seated.
        let is_seated =
            self.seats.chosen_guest() == Some(own_key) || self.seats.invitation.is_from(&own_key);
        if own_key != self.seats.key && is_seated {
            (self.saved.secret, self.signer) = (saved.secret, signer(&saved.secret));
            self.seats.key = own_key;
        }
        let news = saved.pending.into_iter().filter(|intent| !self.saved.pending.contains(intent));
        self.saved.pending.extend(news.collect::<Vec<_>>());
        self.loads += 1;
        self.refresh();
    }

    /// Takes in an event, and returns it with its log unless it is forged.
    pub fn receive(&mut self, event: Event) -> Option<SignedMessage> {
        let message = self.seats.open(event)?;
        self.seats.hear(message.clone());
        self.refresh();
        Some(message)
    }

    pub fn own(&self) -> Option<&SignedMessage> {
        self.seats.own()
    }

    /// The players' messages, but for this device's own.
    pub fn others(&self) -> impl Iterator<Item = &SignedMessage> {
        self.seats.players().into_iter().flatten().filter(|it| it.event.pubkey != self.seats.key)
    }

    pub fn is_ready_to_sign(&self) -> bool {
        self.unsigned.is_some() && self.is_caught_up
    }

    /// Names this device's last message. Only one tab may sign the message that follows it.
    pub fn lock(&self) -> String {
        let (epoch, length) = self.own().map_or((0, 0), |it| (it.log.epoch, it.log.length()));
        format!("{} {epoch} {length}", self.tag)
    }

    pub fn sign(&mut self, created_at: u64, random: Bytes32) {
        if let Some(log) = self.unsigned.take() {
            let event = self.seal(&log, created_at, random);
            self.seats.hear(SignedMessage { event, log });
            self.saved.pending.clear();
            self.refresh();
        }
    }

    pub fn seal(&self, log: &Log, created_at: u64, random: Bytes32) -> Event {
        Event::seal(log, &self.seats.invitation, &self.signer, created_at, random)
    }

    /// Notes that a relay has this device's last message.
    pub fn mark_delivered(&mut self) {
        self.delivered = self.own().map(|own| own.log.clone());
    }

    /// Whether there is nothing more to hear or to say.
    pub fn is_done(&self) -> bool {
        self.state.0.phase.is_closed() && self.is_delivered()
    }

    /// `delivery` is how the best relay is getting on with what has been signed.
    pub fn update(&self, delivery: Delivery) -> RoomUpdate {
        let (state, earlier) = self.state.clone();
        let delivery = match delivery {
            _ if self.seats.is_disputed() => Delivery::Disputed,
            Delivery::Sent if self.unsigned.is_some() => Delivery::Sending,
            delivery => delivery,
        };
        RoomUpdate {
            id: state.earlier.first().copied().unwrap_or(state.game.id),
            saved: SavedRoom { is_delivered: self.is_delivered(), ..self.saved.clone() },
            said_at: self.saved.events.iter().map(|event| event.created_at).max(),
            loads: self.loads,
            state,
            earlier,
            delivery,
        }
    }

    fn is_delivered(&self) -> bool {
        let has_friend_left = matches!(self.state.0.phase, Phase::TheyLeft | Phase::TheyDeclined);
        let is_held = self.own().is_none_or(|own| self.delivered.as_ref() == Some(&own.log));
        has_friend_left || (is_held && self.unsigned.is_none())
    }

    /// Works out all that follows from the messages and the pending intents.
    fn refresh(&mut self) {
        let (seats, draft) = (&self.seats, Draft::of(&self.seats, &mut self.saved));
        let logs = draft.as_ref().map_or(seats.logs(), Draft::logs);
        self.state = RoomState::of(&seats.invitation, logs, draft.as_ref().map(|it| it.seat));
        self.unsigned =
            draft.map(|it| it.log).filter(|log| seats.own().is_none_or(|own| own.log != *log));

        let unseated = if seats.own_seat().is_none() { seats.own() } else { None };
        let messages = seats.players().into_iter().chain([unseated]).flatten();
        self.saved.events = messages.map(|message| message.event.clone()).collect();
        self.saved.progress =
            (seats.epoch(), seats.logs().into_iter().flatten().map(Log::length).sum());
    }
}
