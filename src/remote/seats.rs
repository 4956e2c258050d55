//! Whose word this device takes in a room, and who sits where.

use super::event::Event;
use super::invitation::Invitation;
use super::replay::Replay;
use super::view::View;
use super::{Bytes32, GUEST};

/// Besides the players, so many would-be guests are remembered.
const MOST_CALLERS: usize = 8;

/// An event, and the view that is in it.
#[derive(Clone, Debug)]
pub struct Signed {
    pub event: Event,
    pub view: View,
}

#[derive(Clone)]
pub struct Seats {
    pub invitation: Invitation,
    /// This device's public key.
    pub key: Bytes32,
    /// The latest word of each author.
    words: Vec<Signed>,
    /// A player's word that goes against what is known here.
    disputed: Option<Signed>,
}

impl Seats {
    pub fn new(invitation: Invitation, key: Bytes32) -> Self {
        Self { invitation, key, words: Vec::new(), disputed: None }
    }

    pub fn is_host(&self) -> bool {
        self.invitation.is_from(&self.key)
    }

    pub fn is_disputed(&self) -> bool {
        self.disputed.is_some()
    }

    pub fn own(&self) -> Option<&Signed> {
        self.word_of(&self.key)
    }

    pub fn host(&self) -> Option<&Signed> {
        self.words.iter().find(|it| self.invitation.is_from(&it.event.pubkey))
    }

    /// The guest that the host has let in or, until then, the first to have called.
    pub fn guest(&self) -> Option<&Signed> {
        let host = self.host().map(|it| &it.view);
        let mut callers = self.words.iter().filter(|it| {
            it.view.seating == self.seating() && !self.invitation.is_from(&it.event.pubkey)
        });
        if let Some(chosen) = self.chosen_guest() {
            return callers.find(|it| it.event.pubkey == chosen);
        }
        let is_sound =
            |it: &&Signed| Replay::of(&self.invitation, [host, Some(&it.view)]).is_sound[GUEST];
        // A guest's own word gets later with each move, so it cannot tell by that who was first.
        callers.filter(is_sound).min_by_key(|it| (it.event.pubkey != self.key, it.event.rank()))
    }

    pub fn chosen_guest(&self) -> Option<Bytes32> {
        self.host()?.view.guest
    }

    pub fn seating(&self) -> usize {
        self.host().map_or(0, |it| it.view.seating)
    }

    /// This device's seat, once it has spoken from one.
    pub fn own_seat(&self) -> Option<usize> {
        self.players().iter().position(|it| it.is_some_and(|it| it.event.pubkey == self.key))
    }

    pub fn players(&self) -> [Option<&Signed>; 2] {
        [self.host(), self.guest()]
    }

    pub fn views(&self) -> [Option<&View>; 2] {
        self.players().map(|it| it.map(|it| &it.view))
    }

    /// The view in an event, unless it is forged or is for another room.
    pub fn open(&self, event: Event) -> Option<Signed> {
        let known = self.words.iter().find(|it| it.event == event).cloned();
        known.or_else(|| Some(Signed { view: event.open(&self.invitation)?, event }))
    }

    /// Takes in a word, unless it is stale or would change the past.
    pub fn hear(&mut self, word: Signed) {
        let author = word.event.pubkey;
        if let Some(known) = self.word_of(&author)
            && known.view.follows(&word.view)
        {
            // The same words, signed later, last longer on a relay.
            if known.view == word.view && known.event.rank() < word.event.rank() {
                self.keep(word);
            }
        } else if self.can_believe(&word) {
            self.keep(word);
            // It may only have been ahead of a word that another tab had said.
            if let Some(doubted) = self.disputed.take().filter(|it| it.event.pubkey != author) {
                self.hear(doubted);
            }
        } else if self.players().iter().flatten().any(|it| it.event.pubkey == author) {
            self.disputed = Some(word);
        }
    }

    fn can_believe(&self, word: &Signed) -> bool {
        let mut with_it = self.clone();
        with_it.keep(word.clone());
        self.is_well_formed(word)
            && (!self.can_judge(word, &with_it) || self.keeps_the_past(word, &with_it))
    }

    /// Whether it takes back nothing of its author's. Only a host quotes former guests.
    fn is_well_formed(&self, Signed { event, view }: &Signed) -> bool {
        let quotes = if self.invitation.is_from(&event.pubkey) { view.seating } else { 0 };
        view.former_guests.len() == quotes
            && self.word_of(&event.pubkey).is_none_or(|known| view.follows(&known.view))
    }

    /// Only a seated player has all that the other's acts can answer. A host judges callers when it
    /// chooses one, and a guest who is never let in has no past here to keep.
    fn can_judge(&self, word: &Signed, with_it: &Self) -> bool {
        match self.own_seat() {
            Some(own) if word.event.pubkey != self.key => {
                self.chosen_guest().is_some() || (own == GUEST && with_it.own_seat().is_some())
            }
            _ => false,
        }
    }

    fn keeps_the_past(&self, word: &Signed, with_it: &Self) -> bool {
        // A host who gives this device's seat again must quote it truly.
        let quote = self.own().zip(word.view.former_guests.get(self.seating()));
        let [before, after] = [self, with_it].map(|it| Replay::of(&it.invitation, it.views()));
        quote.is_none_or(|(ours, quoted)| ours.view.script.follows(&quoted.script))
            && after.is_sound == [true; 2]
            && after.history.starts_with(&before.history)
    }

    fn word_of(&self, author: &Bytes32) -> Option<&Signed> {
        self.words.iter().find(|it| it.event.pubkey == *author)
    }

    fn keep(&mut self, word: Signed) {
        self.words.retain(|it| it.event.pubkey != word.event.pubkey);
        self.words.push(word);
        if self.words.len() > MOST_CALLERS + 2 {
            let players = self.players().map(|it| it.map(|it| it.event.pubkey));
            let is_spare = |key| key != self.key && !players.contains(&Some(key));
            let oldest = self.words.iter().position(|it| is_spare(it.event.pubkey));
            self.words.remove(oldest.expect("at most three words are not spare"));
        }
    }
}
