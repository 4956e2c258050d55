//! What one relay holds of one room, and so what it should be sent.

use std::collections::BTreeMap;

use super::backoff::Backoff;
use crate::remote::Bytes32;
use crate::remote::event::{Event, Rank};
use crate::remote::room::Room;
use crate::remote::seats::Signed;
use crate::remote::view::View;

/// An event dated within so many seconds of now needs no new date.
pub const FRESH: u64 = 60;

#[derive(Default)]
pub struct Mailbox {
    /// Whether the relay has sent all that it had, since the socket opened.
    pub is_caught_up: bool,
    pub retry: Backoff<60_000>,
    /// This device's view, if the relay has called it invalid.
    pub refused: Option<View>,
    /// By author.
    held: BTreeMap<Bytes32, (Rank, View)>,
    /// The last view of this device's that the relay took.
    accepted: Option<View>,
    /// The other players' events that it lacked, as after a wipe.
    pub refills: Vec<Signed>,
}

impl Mailbox {
    /// What the relay held may have gone by the next connection.
    pub fn forget(&mut self) {
        *self = Self { retry: self.retry, refused: self.refused.take(), ..Self::default() };
    }

    pub fn catch_up(&mut self, room: &Room, date: u64) {
        if !std::mem::replace(&mut self.is_caught_up, true) {
            let is_missing = |word: &&Signed| !self.has(word) && !word.event.has_expired(date);
            self.refills = room.others().filter(is_missing).cloned().collect();
        }
    }

    /// The relay has sent this, or has taken it.
    pub fn note(&mut self, Signed { event, view }: &Signed) {
        if self.held.get(&event.pubkey).is_none_or(|(rank, _)| *rank <= event.rank()) {
            self.held.insert(event.pubkey, (event.rank(), view.clone()));
        }
        self.refills.retain(|it| it.event.pubkey != event.pubkey);
    }

    pub fn accept(&mut self, word: &Signed, room: &Room) {
        self.note(word);
        self.retry.succeed();
        if room.own().is_some_and(|own| own.event.pubkey == word.event.pubkey) {
            self.accepted = Some(word.view.clone());
        }
    }

    /// Whether the relay lacks this device's last word.
    pub fn lacks_own(&self, room: &Room) -> bool {
        let Some(own) = room.own() else { return false };
        // Two devices with one key may disagree. They must not write over each other for ever.
        let is_rival = |(_, held): &(Rank, View)| !own.view.follows(held);
        let is_contested = self.accepted.as_ref() == Some(&own.view)
            && self.held.get(&own.event.pubkey).is_some_and(is_rival);
        !self.has(own) && !is_contested
    }

    pub fn has_refused_own(&self, room: &Room) -> bool {
        room.own().is_some_and(|own| self.refused.as_ref() == Some(&own.view))
    }

    /// This device's last word, dated so that the relay will keep it in place of what it holds.
    pub fn own_word(&self, room: &Room, date: u64, random: Bytes32) -> Option<Signed> {
        let Signed { event, view } = room.own()?.clone();
        let earliest =
            self.held.get(&event.pubkey).map_or(0, |((held, _), _)| held.saturating_add(1));
        let fits = |it: &Event| it.created_at >= earliest && it.created_at.abs_diff(date) <= FRESH;
        let event = if fits(&event) { event } else { room.seal(&view, date.max(earliest), random) };
        Some(Signed { event, view })
    }

    fn has(&self, word: &Signed) -> bool {
        self.held.get(&word.event.pubkey).is_some_and(|(_, held)| held.follows(&word.view))
    }
}
