//! One invitation's games, as this device knows them.

use k256::schnorr::SigningKey;

use super::dice::Revealed;
use super::event::{Event, public_key};
use super::invitation::{Invitation, derive};
use super::replay::{GUEST, HOST, Replay};
use super::view::{MOST_ACTS, View};
use super::{Bytes32, Delivery, Phase, Role, RoomGame, RoomState, SavedRoom};
use crate::game::{ByMark, Mark, Outcome, Record};
use crate::notation::{Link, Opponent, Players};

/// Would-be guests are remembered until the host's choice is known, up to this many.
const MOST_CALLERS: usize = 8;

/// The time in seconds, and fresh random bytes, for whatever has to be signed.
pub struct Pen<'a> {
    pub now: u64,
    pub random: &'a mut dyn FnMut() -> Bytes32,
}

pub struct Room {
    pub invitation: Invitation,
    /// This device's signing key and its dice both come from it.
    secret: Bytes32,
    signer: SigningKey,
    name: String,
    /// The newest word from the host and from the guest.
    seats: [Option<(Event, View)>; 2],
    callers: Vec<(Event, View)>,
}

pub fn signer(secret: &Bytes32) -> SigningKey {
    SigningKey::from_bytes(&derive(secret, "signing")).expect("nearly every number is a key")
}

impl Room {
    pub fn new(invitation: Invitation, secret: Bytes32, name: &str) -> Self {
        let (seats, callers) = Default::default();
        Self { invitation, signer: signer(&secret), secret, name: name.into(), seats, callers }
    }

    pub fn saved(&self) -> SavedRoom {
        let events = self.events().cloned().collect();
        SavedRoom {
            invitation: self.invitation.link(),
            secret: self.secret,
            name: self.name.clone(),
            events,
        }
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.seats.iter().flatten().map(|(event, _)| event)
    }

    pub fn own_event(&self) -> Option<&Event> {
        self.events().find(|event| event.pubkey == public_key(&self.signer))
    }

    /// Takes in an event, unless it is forged, stale, out of place or against the rules.
    pub fn receive(&mut self, event: Event) {
        if self.events().any(|known| known.id == event.id) {
            return;
        }
        let Some(view) = event.open(&self.invitation) else { return };
        let guest = self.chosen_guest().unwrap_or(public_key(&self.signer));
        if self.invitation.is_from(&event.pubkey) {
            self.seat(HOST, event, view);
        } else if event.pubkey == guest {
            self.seat(GUEST, event, view);
        } else if self.chosen_guest().is_none() && self.callers.len() < MOST_CALLERS {
            self.callers.push((event, view));
        }
        if let Some(guest) = self.chosen_guest() {
            self.seats[GUEST].take_if(|(event, _)| event.pubkey != guest);
            std::mem::take(&mut self.callers)
                .into_iter()
                .for_each(|(event, _)| self.receive(event));
        }
    }

    /// Does what needs no person: takes a seat, lets a guest in, and answers rolls.
    pub fn respond(&mut self, pen: &mut Pen) {
        let Some(role) = self.role().filter(|&role| role == HOST || self.seats[HOST].is_some())
        else {
            return;
        };
        self.amend(pen, |_| {});
        while role == HOST && self.chosen_guest().is_none() && !self.callers.is_empty() {
            let (event, view) = self.callers.remove(0);
            let key = event.pubkey;
            if self.seat(GUEST, event, view) {
                self.amend(pen, |view| view.guest = Some(key));
                self.callers.clear();
            }
        }
    }

    /// Adds an act of this device's, if the rules allow it now.
    pub fn act(&mut self, act: &str, pen: &mut Pen) {
        self.amend(pen, |view| view.acts.push(act.into()));
    }

    pub fn ask(&mut self, pen: &mut Pen) {
        let replay = self.replay();
        if self.role().is_some_and(|role| replay.may_ask(role) && !replay.is_asking[role]) {
            self.amend(pen, |view| view.asks.push(replay.step));
        }
    }

    pub fn state(&self, delivery: Delivery) -> RoomState {
        let replay = self.replay();
        let game = |(round, record): (usize, &Record)| {
            let side = replay.side(self.role().unwrap_or(HOST), round);
            let role_of = |mark| if mark == replay.side(HOST, round) { HOST } else { GUEST };
            let name = |mark| self.view(role_of(mark)).map(|view| view.name.clone());
            RoomGame {
                id: self.invitation.game_id(round),
                link: Link::new(record.clone(), Players::new(Opponent::Remote, side)),
                names: ByMark::from_fn(|mark| name(mark).unwrap_or_default()),
            }
        };
        let mut earlier = Vec::from_iter(replay.earlier.iter().enumerate().map(game));
        let latest = game((earlier.len(), &replay.record));
        let count = |wanted: fn(Mark) -> Outcome| {
            let links = earlier.iter().chain([&latest]).map(|game| &game.link);
            links
                .filter(|it| it.record.position().outcome() == Some(wanted(it.players.side)))
                .count()
        };
        let tally =
            [count(Outcome::Won), count(|_| Outcome::Draw), count(|own| Outcome::Won(own.other()))];
        RoomState {
            id: self.invitation.game_id(0),
            invitation: self.invitation.link(),
            game: latest,
            previous: earlier.pop(),
            tally: tally.map(|count| count as u32),
            role: match self.role() {
                Some(HOST) => Role::Host,
                Some(_) => Role::Guest,
                None => Role::Watcher,
            },
            has_both_players: self.seats.iter().all(Option::is_some),
            phase: self.phase(&replay),
            delivery,
        }
    }

    fn phase(&self, replay: &Replay) -> Phase {
        let Some((own, view)) = self.role().and_then(|own| Some((own, self.view(own)?))) else {
            return Phase::TheirMove;
        };
        let is_asked = replay.is_asking[1 - own];
        match replay.actor() {
            _ if view.acts.len() + view.asks.len() >= MOST_ACTS => Phase::Full,
            _ if replay.awaits_roll => Phase::Rolling,
            Some(actor) if actor == own && is_asked => Phase::UndoAsked,
            Some(actor) if actor == own => Phase::OurMove,
            _ if replay.is_asking[own] => Phase::AwaitingAnswer,
            Some(_) => Phase::TheirMove,
            None if is_asked => Phase::RematchAsked,
            None => Phase::Over,
        }
    }

    /// `None` for someone who can only watch.
    fn role(&self) -> Option<usize> {
        let own = public_key(&self.signer);
        if self.invitation.is_from(&own) {
            return Some(HOST);
        }
        self.chosen_guest().is_none_or(|guest| guest == own).then_some(GUEST)
    }

    fn view(&self, role: usize) -> Option<&View> {
        self.seats[role].as_ref().map(|(_, view)| view)
    }

    fn chosen_guest(&self) -> Option<Bytes32> {
        self.view(HOST)?.guest
    }

    fn replay(&self) -> Replay {
        Replay::of(&self.invitation, [self.view(HOST), self.view(GUEST)])
    }

    fn replay_with(&self, role: usize, view: &View) -> Replay {
        let mut views = [self.view(HOST), self.view(GUEST)];
        views[role] = Some(view);
        Replay::of(&self.invitation, views)
    }

    /// Says whether the view was taken.
    fn seat(&mut self, role: usize, event: Event, view: View) -> bool {
        if !self.is_news(role, &event, &view) {
            return false;
        }
        if self.can_judge(role, &view) && self.replay_with(role, &view).is_sound != [true; 2] {
            return false;
        }
        self.seats[role] = Some((event, view));
        true
    }

    /// Whether it is later than what this seat has said, and takes none of that back.
    fn is_news(&self, role: usize, event: &Event, view: &View) -> bool {
        let Some((known, earlier)) = &self.seats[role] else { return true };
        let is_repeat = (event.created_at, view) == (known.created_at, earlier);
        view.follows(earlier) && event.created_at >= known.created_at && !is_repeat
    }

    /// The other player has all that this seat's acts can answer, and so can tell a bad one.
    /// Anyone else may just not have heard the rest yet, and their replay stops short of it.
    fn can_judge(&self, role: usize, view: &View) -> bool {
        let lets_another_in =
            role == HOST && view.guest.is_some_and(|it| it != public_key(&self.signer));
        self.role() == Some(1 - role) && self.own_event().is_some() && !lets_another_in
    }

    /// Changes this device's view, reveals its share of any roll that is due, and signs it.
    fn amend(&mut self, pen: &mut Pen, change: impl FnOnce(&mut View)) {
        let Some(role) = self.role() else { return };
        let dice = derive(&self.secret, "dice");
        let mut view = self
            .view(role)
            .cloned()
            .unwrap_or_else(|| View::new(&self.name, Revealed::from_secret(dice, 0)));
        change(&mut view);
        let replay = self.replay_with(role, &view);
        if !replay.is_sound[role] || !view.is_within_limits() {
            return;
        }
        // Until both commitments are fixed, a share would let a guest shop for a strike.
        let are_both_fixed =
            view.guest.or(self.chosen_guest()).is_some() && self.view(1 - role).is_some();
        if are_both_fixed && replay.rolls > view.revealed.count {
            view.revealed = Revealed::from_secret(dice, replay.rolls);
        }
        if self.view(role) != Some(&view) {
            // A relay keeps only one of two events from the same second.
            let created_at =
                self.own_event().map_or(pen.now, |last| pen.now.max(last.created_at + 1));
            let event =
                Event::seal(&view, &self.invitation, &self.signer, created_at, (pen.random)());
            self.seats[role] = Some((event, view));
        }
    }
}
