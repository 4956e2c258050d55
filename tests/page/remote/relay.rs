//! A relay that answers as public ones do. The wording is strfry's.

use std::collections::BTreeMap;

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Manner {
    /// It checks dates, and otherwise takes everything. All the others but `Lax` check them too.
    #[default]
    Strict,
    Lax,
    /// It takes one event in so many ms from everyone together, and up to six at once.
    Limiting(u64),
    /// It answers each event with `OK false` and this.
    Refusing(&'static str),
    /// It answers each subscription with `CLOSED` and this.
    Closing(&'static str),
    NoEose,
    /// It drops each event without a word.
    NoOk,
    Silent,
    Down,
    /// What it sends can come twice, and late.
    Garbling,
}

#[derive(Default)]
pub struct Relay {
    pub manner: Manner,
    /// By room and author.
    pub stored: BTreeMap<(String, String), Value>,
    /// Each open socket's subscriptions, with the rooms that they are for.
    pub sockets: BTreeMap<usize, BTreeMap<String, Value>>,
    pub dials: usize,
    /// Every event that it has been sent.
    pub events: Vec<Value>,
    /// When the limit will have recovered from all that it has let through.
    busy_until: u64,
}

impl Relay {
    /// What it then sends, and on which sockets. `now` is the true time, in ms.
    pub fn hear(&mut self, socket: usize, text: &str, now: u64) -> Vec<(usize, Value)> {
        let message: Value = serde_json::from_str(text).unwrap();
        if !self.sockets.contains_key(&socket) || self.manner == Manner::Silent {
            return Vec::new();
        }
        self.stored.retain(|_, event| expiry(event) > now / 1000);
        match message[0].as_str().unwrap() {
            "EVENT" => self.publish(socket, &message[1], now),
            "REQ" => self.subscribe(socket, message[1].as_str().unwrap(), &message[2]),
            "CLOSE" => {
                self.sockets.get_mut(&socket).unwrap().remove(message[1].as_str().unwrap());
                Vec::new()
            }
            other => panic!("a relay knows no {other}"),
        }
    }

    pub fn close_subscriptions(&mut self, reason: &str) -> Vec<(usize, Value)> {
        let mut sent = Vec::new();
        for (&socket, subscriptions) in &mut self.sockets {
            let names = std::mem::take(subscriptions).into_keys();
            sent.extend(names.map(|name| (socket, json!(["CLOSED", name, reason]))));
        }
        sent
    }

    pub fn holds_future_event(&self, now: u64) -> bool {
        self.stored.values().any(|event| is_in_future(event, now))
    }

    fn subscribe(&mut self, socket: usize, name: &str, filter: &Value) -> Vec<(usize, Value)> {
        let rooms = &filter["#d"];
        if let Manner::Closing(reason) = self.manner {
            return vec![(socket, json!(["CLOSED", name, reason]))];
        }
        let subscriptions = self.sockets.get_mut(&socket).unwrap();
        subscriptions.insert(name.into(), rooms.clone());
        assert!(subscriptions.len() <= 2, "only the rooms and a probe are ever open");
        let mut stored = Vec::from_iter(self.stored.values().filter(|event| is_for(rooms, event)));
        stored.sort_by_key(|event| std::cmp::Reverse(event["created_at"].as_u64()));
        // As ditto-relay does.
        stored.truncate(filter["limit"].as_u64().unwrap_or(100) as usize);
        let events = stored.into_iter().map(|event| json!(["EVENT", name, event]));
        let end = (self.manner != Manner::NoEose).then(|| json!(["EOSE", name]));
        events.chain(end).map(|message| (socket, message)).collect()
    }

    fn publish(&mut self, socket: usize, event: &Value, now: u64) -> Vec<(usize, Value)> {
        self.events.push(event.clone());
        if self.manner == Manner::NoOk {
            return Vec::new();
        }
        if let Some(reason) = self.refusal(event, now) {
            return vec![(socket, json!(["OK", event["id"], false, reason]))];
        }
        self.stored.insert(address(event), event.clone());
        let mut sent = vec![(socket, json!(["OK", event["id"], true, ""]))];
        for (&socket, subscriptions) in &self.sockets {
            let matching = subscriptions.iter().filter(|(_, rooms)| is_for(rooms, event));
            sent.extend(matching.map(|(name, _)| (socket, json!(["EVENT", name, event]))));
        }
        sent
    }

    fn refusal(&mut self, event: &Value, now: u64) -> Option<&'static str> {
        let rank =
            |it: &Value| (it["created_at"].as_u64(), std::cmp::Reverse(it["id"].to_string()));
        match self.manner {
            Manner::Refusing(reason) => return Some(reason),
            Manner::Limiting(ms) if self.busy_until > now + 5 * ms => {
                return Some("rate-limited: slow down");
            }
            Manner::Limiting(ms) => self.busy_until = self.busy_until.max(now) + ms,
            _ => {}
        }
        match self.stored.get(&address(event)) {
            _ if self.manner != Manner::Lax && is_in_future(event, now) => {
                Some("invalid: created_at too late")
            }
            _ if expiry(event) <= now / 1000 => Some("invalid: event expired"),
            Some(held) if held == event => Some("duplicate: have this event"),
            Some(held) if rank(held) > rank(event) => Some("replaced: have newer event"),
            _ => None,
        }
    }
}

fn address(event: &Value) -> (String, String) {
    (event["tags"][0][1].to_string(), event["pubkey"].to_string())
}

fn is_in_future(event: &Value, now: u64) -> bool {
    event["created_at"].as_u64() > Some(now / 1000 + 900)
}

fn expiry(event: &Value) -> u64 {
    event["tags"][1][1].as_str().unwrap().parse().unwrap()
}

fn is_for(rooms: &Value, event: &Value) -> bool {
    rooms.as_array().is_some_and(|rooms| rooms.contains(&event["tags"][0][1]))
}
