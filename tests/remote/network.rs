use std::collections::{BTreeMap, VecDeque};

use rand::{RngExt, SeedableRng};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tricky_tic_tac_toe::model::{Dice, Game};
use tricky_tic_tac_toe::remote::{Client, Command, Input, Output, RoomState, RoomUpdate};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

/// The message as it arrives at the page, or at the worker.
fn by_json<T: Serialize + DeserializeOwned>(message: &T) -> T {
    serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
}

pub struct Device {
    client: Client,
    pub update: Option<RoomUpdate>,
}

pub enum Packet {
    ToRelay(usize, String),
    ToDevice(usize, String),
}

/// Some devices, one relay, and what is on its way between them.
pub struct Network {
    pub devices: Vec<Device>,
    /// The newest event of each author.
    pub stored: BTreeMap<String, Value>,
    pub in_flight: VecDeque<Packet>,
    pub dice: Dice,
}

impl Network {
    /// A host who plays X, and has made an invitation.
    pub fn hosting(rules: &str, seed: u64) -> Self {
        let mut network = Self {
            devices: Vec::new(),
            stored: BTreeMap::new(),
            in_flight: VecDeque::new(),
            dice: Dice::seed_from_u64(seed),
        };
        network.add(Command::Create {
            link: Box::new(format!("vs=remote&{rules}").parse().unwrap()),
            name: "Host".into(),
        });
        network
    }

    pub fn join(&mut self) -> &mut Self {
        self.add(Command::Join {
            invitation: self.state(HOST).invitation.clone(),
            name: "Guest".into(),
        });
        self
    }

    pub fn state(&self, device: usize) -> &RoomState {
        &self.devices[device].update.as_ref().unwrap().state
    }

    pub fn game(&self, device: usize) -> Game {
        Game::in_room(&self.state(device).game, self.state(device).role)
    }

    pub fn moves(&self, device: usize) -> String {
        Vec::from_iter(self.game(device).record.turns().iter().map(ToString::to_string)).join(".")
    }

    pub fn play(&mut self, device: usize, square: &str) -> &mut Self {
        self.command(device, Command::Play(self.state(device).id, square.parse().unwrap()))
    }

    pub fn command(&mut self, device: usize, command: Command) -> &mut Self {
        self.tell(device, Input::Page(by_json(&command)));
        self
    }

    /// Closes the page, and opens it again with only what it had saved.
    pub fn reload(&mut self, device: usize) {
        let saved = self.devices[device].update.take().unwrap().saved;
        self.devices[device] = self.device();
        self.command(device, Command::Load(saved)).tell(device, Input::Opened(0));
    }

    pub fn tell(&mut self, device: usize, input: Input) {
        // The clock stands still, which is the hardest case for a relay's ordering.
        for output in self.devices[device].client.hear(input, 1_800_000_000) {
            match output {
                Output::Page(update) => self.devices[device].update = Some(by_json(&*update)),
                Output::Relay(_, text) => self.in_flight.push_back(Packet::ToRelay(device, text)),
            }
        }
    }

    pub fn settle(&mut self) -> &mut Self {
        while let Some(packet) = self.in_flight.pop_front() {
            self.deliver(&packet);
        }
        self
    }

    pub fn deliver(&mut self, packet: &Packet) {
        let (device, message): (usize, Value) = match packet {
            Packet::ToDevice(device, text) => {
                return self.tell(*device, Input::Heard(0, text.clone()));
            }
            Packet::ToRelay(device, text) => (*device, serde_json::from_str(text).unwrap()),
        };
        let mut send = |to, message: Value| {
            self.in_flight.push_back(Packet::ToDevice(to, message.to_string()))
        };
        if message[0] == "REQ" {
            self.stored.values().for_each(|event| send(device, json!(["EVENT", "rooms", event])));
            return send(device, json!(["EOSE", "rooms"]));
        }
        let (event, author) = (&message[1], message[1]["pubkey"].to_string());
        send(device, json!(["OK", event["id"], true, ""]));
        if self
            .stored
            .get(&author)
            .is_none_or(|old| old["created_at"].as_u64() < event["created_at"].as_u64())
        {
            (0..self.devices.len()).for_each(|to| send(to, json!(["EVENT", "rooms", event])));
            self.stored.insert(author, event.clone());
        }
    }

    pub fn add(&mut self, first: Command) {
        let (index, device) = (self.devices.len(), self.device());
        self.devices.push(device);
        self.command(index, first).tell(index, Input::Opened(0));
    }

    fn device(&mut self) -> Device {
        let mut dice = self.dice.fork();
        Device { client: Client::new(move || dice.random()), update: None }
    }
}
