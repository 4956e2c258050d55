//! Every room of this device, and the relays that carry them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::event::public_key;
use super::relay::{Context, Relay, Signal};
use super::replica::{Replica, signer};
use super::{Bytes32, Command, Delivery, Intent, Moment, PendingIntent, RoomUpdate};
use crate::notation::Invitation;

/// A relay is named by its place in the site's list.
#[derive(Clone, Debug, Deserialize)]
pub enum Input {
    Page(Command),
    /// The site's list has been read, and has so many relays.
    Listed(usize),
    Opened(usize),
    Heard(usize, String),
    /// The relay has closed, or could not be reached.
    Closed(usize),
    /// This tab now holds the lock of this name.
    Locked(String),
    /// The time that [`Client::alarm`] named has come.
    Alarm,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Output {
    Page(Box<RoomUpdate>),
    Relay(usize, Signal),
    /// Asks for a lock that the browser's tabs share, to be held for a few seconds.
    Lock(String),
}

#[derive(Clone, Copy, Debug)]
pub struct Time {
    /// In seconds since 1970, by a clock that may be wrong and may be changed.
    pub date: u64,
    /// In ms since any moment, by a clock that only goes forward.
    pub ms: u64,
}

pub struct Client {
    /// By tag.
    rooms: BTreeMap<String, Replica>,
    /// The tags of the rooms that relays are asked about.
    listening: BTreeSet<String>,
    /// The last update of each room.
    reported: BTreeMap<String, RoomUpdate>,
    /// The locks that have been asked for, and have not come.
    awaited_locks: BTreeSet<String>,
    /// `None` until the list has been read.
    relays: Option<Vec<Relay>>,
    is_in_view: bool,
    random: Box<dyn FnMut() -> Bytes32>,
}

impl Client {
    /// `random` must be fit for keys.
    pub fn new(random: impl FnMut() -> Bytes32 + 'static) -> Self {
        Self {
            rooms: BTreeMap::new(),
            listening: BTreeSet::new(),
            reported: BTreeMap::new(),
            awaited_locks: BTreeSet::new(),
            relays: None,
            is_in_view: true,
            random: Box::new(random),
        }
    }

    pub fn hear(&mut self, input: Input, now: Time) -> Vec<Output> {
        let (mut outputs, mut lock) = (Vec::new(), None);
        match input {
            Input::Page(command) => self.obey(command),
            Input::Listed(count) => {
                self.relays = Some((0..count).map(|_| Relay::default()).collect())
            }
            Input::Opened(index) => self.with_relay(index, now, Relay::open),
            Input::Heard(index, text) => self.with_relay(index, now, |it, cx| it.hear(&text, cx)),
            Input::Closed(index) => self.with_relay(index, now, Relay::close),
            Input::Locked(name) => lock = self.awaited_locks.take(&name),
            Input::Alarm => {}
        }
        self.sign(lock, now, &mut outputs);
        self.follow_deliveries();
        for index in 0..self.relays().len() {
            self.with_relay(index, now, |relay, context| {
                outputs.extend(relay.poll(context).into_iter().map(|it| Output::Relay(index, it)));
            });
        }
        self.report(&mut outputs);
        outputs
    }

    /// When something will next be due, by [`Time::ms`].
    pub fn alarm(&self) -> Option<u64> {
        self.relays().iter().filter_map(Relay::alarm).min()
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Create { link, name } => {
                let secret = (self.random)();
                let (start, host) = (*link.record.start(), public_key(&signer(&secret)));
                let invitation =
                    Invitation::new(start, link.players.side.other(), (self.random)(), &host);
                self.enter(invitation, secret, name, Vec::new());
            }
            Command::Join { invitation, name } => {
                let (secret, intent) = (
                    (self.random)(),
                    PendingIntent { at: Moment::default(), intent: Intent::Join },
                );
                if let Ok(invitation) = invitation.parse() {
                    self.enter(invitation, secret, name, vec![intent]);
                }
            }
            Command::Load(rooms) => {
                for saved in rooms {
                    if let Ok(invitation) = saved.invitation.parse() {
                        self.enter(invitation, saved.secret, saved.name.clone(), Vec::new())
                            .load(saved);
                    }
                }
            }
            Command::Forget(id) => {
                for (tag, _) in self.reported.extract_if(.., |_, update| update.id == id) {
                    self.listening.remove(&tag);
                    self.rooms.remove(&tag);
                }
            }
            Command::InView(is_in_view) => {
                self.is_in_view = is_in_view;
                if is_in_view {
                    self.relays.iter_mut().flatten().for_each(Relay::wake);
                }
            }
        }
    }

    /// A room that is already here keeps its secret.
    fn enter(
        &mut self,
        invitation: Invitation,
        secret: Bytes32,
        name: String,
        pending: Vec<PendingIntent>,
    ) -> &mut Replica {
        let tag = invitation.tag();
        let room = self
            .rooms
            .entry(tag.clone())
            .or_insert_with(|| Replica::new(invitation, secret, name, pending));
        self.reported.remove(&tag);
        if self.listening.insert(tag) {
            room.is_caught_up = false;
        }
        room
    }

    /// Two tabs share a key. Whichever gets the lock signs, and the other then hears of it.
    fn sign(&mut self, lock: Option<String>, now: Time, outputs: &mut Vec<Output>) {
        for room in self.rooms.values_mut().filter(|room| room.is_ready_to_sign()) {
            let name = room.lock();
            if lock.as_ref() == Some(&name) {
                room.sign(now.date, (self.random)());
                room.signed_at = now.ms;
            } else if self.awaited_locks.insert(name.clone()) {
                outputs.push(Output::Lock(name));
            }
        }
    }

    /// Notes what has reached a relay, and stops listening to a room that is done.
    fn follow_deliveries(&mut self) {
        for (tag, room) in &mut self.rooms {
            let deliveries =
                Vec::from_iter(self.relays.iter().flatten().map(|it| it.delivery(room)));
            if deliveries.contains(&Delivery::Sent) {
                room.mark_delivered();
            }
            // The friend may use only some of these relays, so each that is under way is waited for.
            if room.is_done() && room.is_caught_up && !deliveries.contains(&Delivery::Sending) {
                self.listening.remove(tag);
            }
        }
    }

    fn report(&mut self, outputs: &mut Vec<Output>) {
        for (tag, room) in &self.rooms {
            let delivery = match &self.relays {
                _ if !self.listening.contains(tag) => Delivery::Sent,
                Some(relays) => {
                    relays.iter().map(|it| it.delivery(room)).max().unwrap_or(Delivery::NoRelay)
                }
                None => Delivery::Sending,
            };
            let update = room.update(delivery);
            if self.reported.get(tag) != Some(&update) {
                self.reported.insert(tag.clone(), update.clone());
                outputs.push(Output::Page(update.into()));
            }
        }
    }

    fn relays(&self) -> &[Relay] {
        self.relays.as_deref().unwrap_or_default()
    }

    fn with_relay(&mut self, index: usize, now: Time, job: impl FnOnce(&mut Relay, &mut Context)) {
        let Self { rooms, listening, is_in_view, random, .. } = self;
        if let Some(relay) = self.relays.as_mut().and_then(|relays| relays.get_mut(index)) {
            job(relay, &mut Context { now, rooms, listening, is_in_view: *is_in_view, random });
        }
    }
}
