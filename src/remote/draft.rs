//! What this device has to say next: its view, with whatever the person has wished for since.

use super::dice::{MOST_ROLLS, Revealed};
use super::invitation::derive;
use super::replay::Replay;
use super::seats::Seats;
use super::view::{Act, FormerGuest, MOST_ENTRIES, View};
use super::{Bytes32, GUEST, HOST, Intent, Request, SavedRoom, Wish};

#[derive(Clone)]
pub struct Draft {
    pub seat: usize,
    pub view: View,
    /// The other seat's.
    other: Option<View>,
}

impl Draft {
    /// `None` for a device with no seat. It drops the wishes that the game has overtaken.
    pub fn of(seats: &Seats, room: &mut SavedRoom) -> Option<Self> {
        let wishes = std::mem::take(&mut room.wishes);
        if !seats.is_host() && seats.host().is_none() {
            room.wishes = wishes;
            return None;
        }
        let has_asked_to_join = wishes.iter().any(|wish| wish.intent == Intent::Join);
        let mut draft = Self::unchanged(seats, room, has_asked_to_join)?;
        draft.let_guest_in(seats);
        draft.reveal(seats, &room.secret);
        for wish in wishes {
            let is_joining = wish.intent == Intent::Join && seats.own_seat().is_none();
            if let Some(next) = draft.with(wish, seats) {
                draft = next;
                draft.reveal(seats, &room.secret);
                room.wishes.push(wish);
            } else if is_joining {
                room.wishes.push(wish);
            }
        }
        Some(draft)
    }

    pub fn views(&self) -> [Option<&View>; 2] {
        let mut views = [self.other.as_ref(); 2];
        views[self.seat] = Some(&self.view);
        views
    }

    /// Only someone who asks for it takes a seat that has been given again.
    fn unchanged(seats: &Seats, room: &SavedRoom, has_asked_to_join: bool) -> Option<Self> {
        let (views, seating) = (seats.views(), seats.seating());
        let is_free = views[GUEST].is_none() && seats.chosen_guest().is_none();
        let seat = match seats.own_seat() {
            Some(seat) => seat,
            None if seats.is_host() => HOST,
            None if seats.chosen_guest() == Some(seats.key) => GUEST,
            None if is_free && (seating == 0 || has_asked_to_join) => GUEST,
            None => return None,
        };
        let first_words = || View::new(&room.name, seating, share(&room.secret, seat, seating, 0));
        let view = views[seat].cloned().unwrap_or_else(first_words);
        Some(Self { seat, view, other: views[1 - seat].cloned() })
    }

    fn let_guest_in(&mut self, seats: &Seats) {
        if self.seat == HOST && self.view.guest.is_none() {
            self.view.guest = seats.guest().map(|guest| guest.event.pubkey);
        }
    }

    /// Adds this device's share of any roll that is due.
    fn reveal(&mut self, seats: &Seats, secret: &Bytes32) {
        let replay = Replay::of(&seats.invitation, self.views());
        // Until both commitments are fixed, a share would let a guest shop for a strike.
        let are_both_fixed = self.views()[HOST].is_some_and(|host| host.guest.is_some());
        let due = replay.rolls.min(MOST_ROLLS);
        if are_both_fixed && due > self.view.script.revealed.count && replay.has_left == [false; 2]
        {
            self.view.script.revealed = share(secret, self.seat, self.view.seating, due);
        }
    }

    /// The draft with this wish in it, if that still makes sense.
    fn with(&self, Wish { at, intent }: Wish, seats: &Seats) -> Option<Self> {
        let replay = Replay::of(&seats.invitation, self.views());
        let (seat, round, mut next) = (self.seat, replay.round(), self.clone());
        let is_in_time = match intent {
            Intent::Play(_)
            | Intent::Ask(Request::Undo | Request::Draw)
            | Intent::Accept
            | Intent::Decline => at.step == replay.step,
            Intent::Ask(Request::Rematch) | Intent::Resign => at.round == round,
            Intent::GiveSeatAgain => at.seating == self.view.seating,
            Intent::Leave => true,
            // It adds nothing to a view. `unchanged` has acted on it.
            Intent::Join => false,
        };
        let has_space = self.view.script.entries() < MOST_ENTRIES
            || matches!(intent, Intent::Resign | Intent::Leave);
        if !is_in_time || !has_space || replay.has_left != [false; 2] {
            return None;
        }
        let script = &mut next.view.script;
        match (intent, replay.requests[1 - seat]) {
            (Intent::Play(square), _) => script.acts.push(Act::Play(square)),
            (Intent::Accept, Some(Request::Undo)) => script.acts.push(Act::Undo),
            (Intent::Accept, _) => script.acts.push(Act::Draw),
            (Intent::Decline, _) => script.acts.push(Act::No),
            (Intent::Ask(request), _)
                if replay.requests[seat].is_none() && replay.may_ask(seat, request) =>
            {
                match (request, replay.current.ending) {
                    (Request::Draw, _) => script.offers.push(replay.step),
                    // The two may count the steps of a resigned game differently.
                    (Request::Rematch, Some(_)) => script.acts.push(Act::Again(round)),
                    (Request::Undo | Request::Rematch, _) => script.asks.push(replay.step),
                }
            }
            (Intent::Resign, _) if replay.current.outcome().is_none() => {
                script.acts.push(Act::Resign(round))
            }
            (Intent::Leave, _) => script.acts.push(Act::Leave),
            (Intent::GiveSeatAgain, _) if seat == HOST => {
                let script = next.other.take()?.script;
                next.view.former_guests.push(FormerGuest { script, rolls: replay.rolls });
                (next.view.seating, next.view.guest) = (self.view.seating + 1, None);
            }
            _ => return None,
        }
        let is_sound = Replay::of(&seats.invitation, next.views()).is_sound[seat];
        (is_sound && next.view.is_within_limits()).then_some(next)
    }
}

/// A guest who is seated twice has new dice, as the host has seen some of the old ones.
fn share(secret: &Bytes32, seat: usize, seating: usize, roll: usize) -> Revealed {
    let purpose =
        if seat == HOST || seating == 0 { "dice".into() } else { format!("dice {seating}") };
    Revealed::from_secret(derive(secret, &purpose), roll)
}
