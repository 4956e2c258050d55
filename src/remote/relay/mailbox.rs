//! What one relay holds of one room, and so what it should be sent.

use std::collections::BTreeMap;

use super::backoff::Backoff;
use crate::remote::Bytes32;
use crate::remote::event::{Event, Rank};
use crate::remote::log::Log;
use crate::remote::replica::Replica;
use crate::remote::seats::SignedMessage;

/// An event dated within so many seconds of now needs no new date.
pub const FRESH: u64 = 60;

#[derive(Default)]
pub struct Mailbox {
    /// Whether the relay has sent all that it had, since the socket opened.
    pub is_caught_up: bool,
    pub retry: Backoff<60_000>,
    /// This device's log, if the relay has called it invalid.
    pub refused: Option<Log>,
    /// By author.
    held: BTreeMap<Bytes32, (Rank, Log)>,
    /// The last log of this device's that the relay took.
    accepted: Option<Log>,
    /// The other players' events that it lacked, as after a wipe.
    pub refills: Vec<SignedMessage>,
}

impl Mailbox {
    /// What the relay held may have gone by the next connection.
    pub fn forget(&mut self) {
        *self = Self { retry: self.retry, refused: self.refused.take(), ..Self::default() };
    }

    pub fn catch_up(&mut self, room: &Replica, date: u64) {
        if !std::mem::replace(&mut self.is_caught_up, true) {
            let is_missing =
                |message: &&SignedMessage| !self.has(message) && !message.event.has_expired(date);
            self.refills = room.others().filter(is_missing).cloned().collect();
        }
    }

    /// The relay has sent this, or has taken it.
    pub fn note(&mut self, SignedMessage { event, log }: &SignedMessage) {
        if self.held.get(&event.pubkey).is_none_or(|(rank, _)| *rank <= event.rank()) {
            self.held.insert(event.pubkey, (event.rank(), log.clone()));
        }
        self.refills.retain(|it| it.event.pubkey != event.pubkey);
    }

    pub fn accept(&mut self, message: &SignedMessage, room: &Replica) {
        self.note(message);
        self.retry.succeed();
        if room.own().is_some_and(|own| own.event.pubkey == message.event.pubkey) {
            self.accepted = Some(message.log.clone());
        }
    }

    /// Whether the relay lacks this device's last message.
    pub fn lacks_own(&self, room: &Replica) -> bool {
        let Some(own) = room.own() else { return false };
        // Two devices with one key may disagree. They must not write over each other for ever.
        let is_rival = |(_, held): &(Rank, Log)| !own.log.follows(held);
        let is_contested = self.accepted.as_ref() == Some(&own.log)
            && self.held.get(&own.event.pubkey).is_some_and(is_rival);
        !self.has(own) && !is_contested
    }

    pub fn has_refused_own(&self, room: &Replica) -> bool {
        room.own().is_some_and(|own| self.refused.as_ref() == Some(&own.log))
    }

    /// This device's last message, dated so that the relay will keep it in place of what it holds.
    pub fn own_message(&self, room: &Replica, date: u64, random: Bytes32) -> Option<SignedMessage> {
        let SignedMessage { event, log } = room.own()?.clone();
        let earliest =
            self.held.get(&event.pubkey).map_or(0, |((held, _), _)| held.saturating_add(1));
        let fits = |it: &Event| it.created_at >= earliest && it.created_at.abs_diff(date) <= FRESH;
        let event = if fits(&event) { event } else { room.seal(&log, date.max(earliest), random) };
        Some(SignedMessage { event, log })
    }

    fn has(&self, message: &SignedMessage) -> bool {
        self.held.get(&message.event.pubkey).is_some_and(|(_, held)| held.follows(&message.log))
    }
}
