//! Every room of this device, and what each relay is known to hold.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::event::{Event, KIND, public_key};
use super::invitation::Invitation;
use super::room::{Pen, Room, signer};
use super::view::{REFUSE, UNDO};
use super::{Bytes32, Command, Delivery, RoomUpdate, SavedRoom};

/// Anything longer from a relay is dropped unread.
const MOST_BYTES: usize = 65_536;

#[derive(Clone, Debug)]
pub enum Input {
    Page(Command),
    Opened(usize),
    Heard(usize, String),
    /// The relay has closed, or could not be reached.
    Closed(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Page(Box<RoomUpdate>),
    Relay(usize, String),
}

#[derive(Default)]
struct Relay {
    /// Whether it has sent all that it had stored.
    is_caught_up: bool,
    holds: BTreeSet<Bytes32>,
    sent: BTreeSet<Bytes32>,
    refused: BTreeSet<Bytes32>,
}

pub struct Client {
    /// By tag, each with the last update sent of it.
    rooms: BTreeMap<String, (Room, Option<RoomUpdate>)>,
    relays: BTreeMap<usize, Relay>,
    has_had_failure: bool,
    random: Box<dyn FnMut() -> Bytes32>,
}

impl Client {
    /// `random` must be fit for keys.
    pub fn new(random: impl FnMut() -> Bytes32 + 'static) -> Self {
        Self {
            rooms: BTreeMap::new(),
            relays: BTreeMap::new(),
            has_had_failure: false,
            random: Box::new(random),
        }
    }

    /// `now` is in seconds since 1970.
    pub fn hear(&mut self, input: Input, now: u64) -> Vec<Output> {
        let (rooms_before, mut subscribers) = (self.rooms.len(), Vec::new());
        match input {
            Input::Page(command) => drop(self.obey(command, now)),
            Input::Opened(relay) => subscribers.push(relay),
            Input::Heard(relay, text) => drop(self.hear_relay(relay, &text)),
            Input::Closed(relay) => {
                self.relays.remove(&relay);
                self.has_had_failure = true;
            }
        }
        if self.rooms.len() > rooms_before {
            subscribers.extend(self.relays.keys());
        }
        for (room, _) in self.rooms.values_mut() {
            room.respond(&mut Pen { now, random: &mut self.random });
        }
        let mut outputs =
            Vec::from_iter(subscribers.into_iter().map(|relay| self.subscribe(relay)));
        self.publish(&mut outputs);
        self.report(&mut outputs);
        outputs
    }

    /// Whether a relay has refused an event, and so should be tried afresh in a while.
    pub fn is_refused_by(&self, relay: usize) -> bool {
        self.relays.get(&relay).is_some_and(|it| {
            !it.refused.is_empty()
                && self.rooms.values().any(|(room, _)| {
                    room.own_event().is_some_and(|event| it.refused.contains(&event.id))
                })
        })
    }

    fn obey(&mut self, command: Command, now: u64) -> Option<()> {
        let (id, act) = match command {
            Command::Create { link, name } => {
                let secret = (self.random)();
                let (start, host) = (*link.record.start(), public_key(&signer(&secret)));
                let invitation =
                    Invitation::new(start, link.players.side.other(), (self.random)(), &host);
                self.enter(Room::new(invitation, secret, &name));
                return Some(());
            }
            Command::Join { invitation, name } => {
                let room = Room::new(Invitation::read(&invitation)?, (self.random)(), &name);
                self.enter(room);
                return Some(());
            }
            Command::Load(SavedRoom { invitation, secret, name, events }) => {
                let room = self.enter(Room::new(Invitation::read(&invitation)?, secret, &name));
                events.into_iter().for_each(|event| room.receive(event));
                return Some(());
            }
            Command::Play(id, square) => (id, Some(square.to_string())),
            Command::Answer(id, agrees) => (id, Some(if agrees { UNDO } else { REFUSE }.into())),
            Command::Ask(id) => (id, None),
        };
        let (room, reported) =
            self.rooms.values_mut().find(|(room, _)| room.invitation.game_id(0) == id)?;
        let pen = &mut Pen { now, random: &mut self.random };
        match act {
            Some(act) => room.act(&act, pen),
            None => room.ask(pen),
        }
        // The page has shown the move already, so it must hear even if nothing came of it.
        *reported = None;
        Some(())
    }

    /// A room that is already here stays as it is.
    fn enter(&mut self, room: Room) -> &mut Room {
        &mut self.rooms.entry(room.invitation.tag()).or_insert((room, None)).0
    }

    fn hear_relay(&mut self, relay: usize, text: &str) -> Option<()> {
        if text.len() > MOST_BYTES {
            return None;
        }
        let relay = self.relays.get_mut(&relay)?;
        let message: Value = serde_json::from_str(text).ok()?;
        match message[0].as_str()? {
            "EOSE" => relay.is_caught_up = true,
            "EVENT" => {
                let event: Event = serde_json::from_value(message[2].clone()).ok()?;
                let (room, _) = self.rooms.get_mut(event.room()?)?;
                room.receive(event.clone());
                relay.holds.extend(room.events().any(|kept| *kept == event).then_some(event.id));
            }
            "OK" => {
                let id = hex::FromHex::from_hex(message[1].as_str()?)
                    .ok()
                    .filter(|id| relay.sent.contains(id))?;
                if message[2] == true { &mut relay.holds } else { &mut relay.refused }.insert(id);
            }
            _ => {}
        }
        Some(())
    }

    fn subscribe(&mut self, relay: usize) -> Output {
        self.relays.insert(relay, Relay::default());
        let filter = json!({ "kinds": [KIND], "#d": Vec::from_iter(self.rooms.keys()) });
        Output::Relay(relay, json!(["REQ", "rooms", filter]).to_string())
    }

    /// Sends each relay what it lacks. That includes the other player's word, so a wiped relay refills.
    fn publish(&mut self, outputs: &mut Vec<Output>) {
        for (&index, relay) in self.relays.iter_mut().filter(|(_, relay)| relay.is_caught_up) {
            for event in self.rooms.values().flat_map(|(room, _)| room.events()) {
                if !relay.holds.contains(&event.id) && relay.sent.insert(event.id) {
                    outputs.push(Output::Relay(index, json!(["EVENT", event]).to_string()));
                }
            }
        }
    }

    fn report(&mut self, outputs: &mut Vec<Output>) {
        for (room, reported) in self.rooms.values_mut() {
            let own = room.own_event().map(|event| event.id);
            let takes_it = |relay: &Relay| own.is_none_or(|id| !relay.refused.contains(&id));
            let has_it =
                |relay: &Relay| own.map_or(relay.is_caught_up, |id| relay.holds.contains(&id));
            let delivery = if self.relays.values().any(has_it) {
                Delivery::Sent
            } else if self.relays.values().any(takes_it)
                || (self.relays.is_empty() && !self.has_had_failure)
            {
                Delivery::Sending
            } else {
                Delivery::NoRelay
            };
            let update = RoomUpdate { state: room.state(delivery), saved: room.saved() };
            if reported.as_ref() != Some(&update) {
                *reported = Some(update.clone());
                outputs.push(Output::Page(Box::new(update)));
            }
        }
    }
}
