//! Whose signed messages this device accepts in a room, and who sits where.

use super::Bytes32;
use super::event::Event;
use super::log::Log;
use super::replay::Replay;
use super::room_seat::RoomSeat::{self, Guest};
use crate::notation::Invitation;

/// Besides the players, so many candidates for the guest's seat are remembered.
const MOST_CANDIDATES: usize = 8;

/// An event, and the log that is in it.
#[derive(Clone, Debug)]
pub struct SignedMessage {
    pub event: Event,
    pub log: Log,
}

#[derive(Clone)]
pub struct Seats {
    pub invitation: Invitation,
    /// This device's public key.
    pub key: Bytes32,
    /// The latest message of each author.
    messages: Vec<SignedMessage>,
    /// A player's message that goes against what is known here.
    disputed: Option<SignedMessage>,
}

impl Seats {
    pub fn new(invitation: Invitation, key: Bytes32) -> Self {
        Self { invitation, key, messages: Vec::new(), disputed: None }
    }

    pub fn is_host(&self) -> bool {
        self.invitation.is_from(&self.key)
    }

    pub fn is_disputed(&self) -> bool {
        self.disputed.is_some()
    }

    pub fn own(&self) -> Option<&SignedMessage> {
        self.message_of(&self.key)
    }

    pub fn host(&self) -> Option<&SignedMessage> {
        self.messages.iter().find(|it| self.invitation.is_from(&it.event.pubkey))
    }

    /// The guest that the host has let in or, until then, the first to have joined.
    pub fn guest(&self) -> Option<&SignedMessage> {
        let host = self.host().map(|it| &it.log);
        let mut candidates = self.messages.iter().filter(|it| {
            it.log.epoch == self.epoch() && !self.invitation.is_from(&it.event.pubkey)
        });
        if let Some(chosen) = self.chosen_guest() {
            return candidates.find(|it| it.event.pubkey == chosen);
        }
        let is_sound = |it: &&SignedMessage| {
            Replay::of(&self.invitation, [host, Some(&it.log)]).is_sound[Guest]
        };
        // A guest prefers itself: its own message is dated anew with each move, so the dates cannot
        // tell it who joined first.
        candidates.filter(is_sound).min_by_key(|it| (it.event.pubkey != self.key, it.event.rank()))
    }

    pub fn chosen_guest(&self) -> Option<Bytes32> {
        self.host()?.log.guest
    }

    pub fn epoch(&self) -> usize {
        self.host().map_or(0, |it| it.log.epoch)
    }

    /// This device's seat, once it has signed a log from one.
    pub fn own_seat(&self) -> Option<RoomSeat> {
        let players = self.players();
        RoomSeat::BOTH
            .into_iter()
            .find(|&seat| players[seat].is_some_and(|it| it.event.pubkey == self.key))
    }

    pub fn players(&self) -> [Option<&SignedMessage>; 2] {
        [self.host(), self.guest()]
    }

    pub fn logs(&self) -> [Option<&Log>; 2] {
        self.players().map(|it| it.map(|it| &it.log))
    }

    /// The log in an event, unless it is forged or is for another room.
    pub fn open(&self, event: Event) -> Option<SignedMessage> {
        let known = self.messages.iter().find(|it| it.event == event).cloned();
        known.or_else(|| Some(SignedMessage { log: event.open(&self.invitation)?, event }))
    }

    /// Takes in a message, unless it is stale or would change the past.
    pub fn hear(&mut self, message: SignedMessage) {
        let author = message.event.pubkey;
        if let Some(known) = self.message_of(&author)
            && known.log.follows(&message.log)
        {
            // The same log, signed later, lasts longer on a relay.
            if known.log == message.log && known.event.rank() < message.event.rank() {
                self.keep(message);
            }
        } else if self.can_believe(&message) {
            self.keep(message);
            // A disputed message may have answered this one, from another tab, and arrived before it.
            if let Some(doubted) = self.disputed.take().filter(|it| it.event.pubkey != author) {
                self.hear(doubted);
            }
        } else if self.players().iter().flatten().any(|it| it.event.pubkey == author) {
            self.disputed = Some(message);
        }
    }

    fn can_believe(&self, message: &SignedMessage) -> bool {
        let mut with_it = self.clone();
        with_it.keep(message.clone());
        self.is_well_formed(message)
            && (!self.can_judge(message, &with_it) || self.keeps_the_past(message, &with_it))
    }

    /// Whether the message extends its author's last log, and quotes former guests only if it is
    /// the host's.
    fn is_well_formed(&self, SignedMessage { event, log }: &SignedMessage) -> bool {
        let quotes = if self.invitation.is_from(&event.pubkey) { log.epoch } else { 0 };
        log.former_guests.len() == quotes
            && self.message_of(&event.pubkey).is_none_or(|known| log.follows(&known.log))
    }

    /// Whether this device can check the message against the game so far. Only a seated player is
    /// sure to have every act that the message may answer. A host checks candidates later, as it
    /// chooses its guest.
    fn can_judge(&self, message: &SignedMessage, with_it: &Self) -> bool {
        match self.own_seat() {
            Some(own) if message.event.pubkey != self.key => {
                self.chosen_guest().is_some() || (own == Guest && with_it.own_seat().is_some())
            }
            _ => false,
        }
    }

    fn keeps_the_past(&self, message: &SignedMessage, with_it: &Self) -> bool {
        // A host who gives this device's seat again must quote it truly.
        let quote = self.own().zip(message.log.former_guests.get(self.epoch()));
        let [before, after] = [self, with_it].map(|it| Replay::of(&it.invitation, it.logs()));
        quote.is_none_or(|(ours, quoted)| ours.log.entries.follows(&quoted.entries))
            && after.is_sound == [true; 2]
            && after.history.starts_with(&before.history)
    }

    fn message_of(&self, author: &Bytes32) -> Option<&SignedMessage> {
        self.messages.iter().find(|it| it.event.pubkey == *author)
    }

    fn keep(&mut self, message: SignedMessage) {
        self.messages.retain(|it| it.event.pubkey != message.event.pubkey);
        self.messages.push(message);
        if self.messages.len() > MOST_CANDIDATES + 2 {
            let players = self.players().map(|it| it.map(|it| it.event.pubkey));
            let is_spare = |key| key != self.key && !players.contains(&Some(key));
            let oldest = self.messages.iter().position(|it| is_spare(it.event.pubkey));
            self.messages.remove(oldest.expect("at most three messages are not spare"));
        }
    }
}
