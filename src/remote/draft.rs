//! What this device has to say next: its log, with the person's pending intents added.

use super::dice::{MOST_ROLLS, Revealed};
use super::invitation::derive;
use super::log::{Act, FormerGuest, Log, MOST_ENTRIES};
use super::replay::{Fact, Replay};
use super::room_seat::RoomSeat::{self, Guest, Host};
use super::seats::Seats;
use super::{Bytes32, Intent, PendingIntent, Request, SavedRoom};

#[derive(Clone)]
pub struct Draft {
    pub seat: RoomSeat,
    pub log: Log,
    /// The other seat's log.
    other: Option<Log>,
}

impl Draft {
    /// Drops the pending intents that the game has overtaken. `None` for a device with no seat.
    pub fn of(seats: &Seats, room: &mut SavedRoom) -> Option<Self> {
        let intents = std::mem::take(&mut room.pending);
        if !seats.is_host() && seats.host().is_none() {
            room.pending = intents;
            return None;
        }
        let has_asked_to_join = intents.iter().any(|it| it.intent == Intent::Join);
        let mut draft = Self::unchanged(seats, room, has_asked_to_join)?;
        draft.let_guest_in(seats);
        draft.settle_withdrawal(seats);
        draft.reveal(seats, &room.secret);
        for pending in intents {
            let is_joining = pending.intent == Intent::Join && seats.own_seat().is_none();
            if let Some(next) = draft.with(pending, seats) {
                draft = next;
                draft.reveal(seats, &room.secret);
                room.pending.push(pending);
            } else if is_joining {
                room.pending.push(pending);
            }
        }
        Some(draft)
    }

    pub fn logs(&self) -> [Option<&Log>; 2] {
        let mut logs = [self.other.as_ref(); 2];
        logs[self.seat] = Some(&self.log);
        logs
    }

    /// This device's log before any pending intent. A seat that has been given again goes only to a
    /// device that asks to join, so that a watcher does not fall into it.
    fn unchanged(seats: &Seats, room: &SavedRoom, has_asked_to_join: bool) -> Option<Self> {
        let (logs, epoch) = (seats.logs(), seats.epoch());
        let is_free = logs[Guest].is_none() && seats.chosen_guest().is_none();
        let seat = match seats.own_seat() {
            Some(seat) => seat,
            None if seats.is_host() => Host,
            None if seats.chosen_guest() == Some(seats.key) => Guest,
            None if is_free && (epoch == 0 || has_asked_to_join) => Guest,
            None => return None,
        };
        let first_log = || Log::new(&room.name, epoch, share(&room.secret, seat, epoch, 0));
        let log = logs[seat].cloned().unwrap_or_else(first_log);
        Some(Self { seat, log, other: logs[seat.other()].cloned() })
    }

    fn let_guest_in(&mut self, seats: &Seats) {
        if self.seat == Host && self.log.guest.is_none() {
            self.log.guest = seats.guest().map(|guest| guest.event.pubkey);
        }
    }

    /// Declines a request that the friend has withdrawn, or plays the move that withdrew this
    /// player's. Neither needs a word from the person.
    fn settle_withdrawal(&mut self, seats: &Seats) {
        let replay = Replay::of(&seats.invitation, self.logs());
        if replay.has_left != [false; 2] || self.log.entries.count() >= MOST_ENTRIES {
            return;
        }
        if let Some((_, square)) = replay.owes_move.filter(|&(seat, _)| seat == self.seat) {
            self.log.entries.acts.push(Act::Play(square));
        }
        if replay.owes_refusal == Some(self.seat) {
            self.log.entries.acts.push(Act::No);
        }
    }

    /// Adds this device's share of any roll that is due.
    fn reveal(&mut self, seats: &Seats, secret: &Bytes32) {
        let replay = Replay::of(&seats.invitation, self.logs());
        // Until both commitments are fixed, a share would let a guest shop for a strike.
        let are_both_fixed = self.logs()[Host].is_some_and(|host| host.guest.is_some());
        // Until a withdrawn request is declined, a share would let the friend see the strike first.
        let due = if replay.owes_refusal.is_some() { 0 } else { replay.rolls.min(MOST_ROLLS) };
        if are_both_fixed && due > self.log.entries.revealed.count && replay.has_left == [false; 2]
        {
            self.log.entries.revealed = share(secret, self.seat, self.log.epoch, due);
        }
    }

    /// The draft with this pending intent in it, if that still makes sense.
    fn with(&self, PendingIntent { at, intent }: PendingIntent, seats: &Seats) -> Option<Self> {
        let replay = Replay::of(&seats.invitation, self.logs());
        let (seat, round, mut next) = (self.seat, replay.round(), self.clone());
        let is_in_time = match intent {
            // A move that was to withdraw a request is as good once that has been declined.
            Intent::Play(_)
                if replay.history.last() == Some(&Fact::Acted(Act::No))
                    && replay.replies[seat].is_some() =>
            {
                (at.step..=at.step + 1).contains(&replay.step)
            }
            Intent::Play(_)
            | Intent::Ask(Request::Undo | Request::Draw)
            | Intent::Accept
            | Intent::Decline => at.step == replay.step,
            Intent::Ask(Request::Rematch) | Intent::Resign => at.round == round,
            Intent::GiveSeatAgain => at.epoch == self.log.epoch,
            Intent::Leave => true,
            // Joining adds nothing to a log: `unchanged` has taken the seat already.
            Intent::Join => false,
        };
        let has_space = self.log.entries.count() < MOST_ENTRIES
            || matches!(intent, Intent::Resign | Intent::Leave);
        if !is_in_time || !has_space || replay.has_left != [false; 2] {
            return None;
        }
        let entries = &mut next.log.entries;
        match (intent, replay.requests[seat.other()]) {
            (Intent::Play(square), _)
                if replay.requests[seat].is_some() && replay.mover() == seat =>
            {
                entries.instead.push((replay.step, square))
            }
            (Intent::Play(square), _) => entries.acts.push(Act::Play(square)),
            (Intent::Accept, Some(Request::Undo)) => entries.acts.push(Act::Undo),
            (Intent::Accept, _) => entries.acts.push(Act::Draw),
            (Intent::Decline, _) => entries.acts.push(Act::No),
            (Intent::Ask(request), _)
                if replay.requests[seat].is_none() && replay.may_ask(seat, request) =>
            {
                match (request, replay.current.ending) {
                    (Request::Draw, _) => entries.offers.push(replay.step),
                    // The request names the round, as two devices may count a resigned game's steps
                    // differently.
                    (Request::Rematch, Some(_)) => entries.acts.push(Act::Again(round)),
                    (Request::Undo | Request::Rematch, _) => entries.asks.push(replay.step),
                }
            }
            (Intent::Resign, _) if replay.current.outcome().is_none() => {
                entries.acts.push(Act::Resign(round))
            }
            (Intent::Leave, _) => entries.acts.push(Act::Leave),
            (Intent::GiveSeatAgain, _) if seat == Host => {
                let entries = next.other.take()?.entries;
                next.log.former_guests.push(FormerGuest { entries, rolls: replay.rolls });
                (next.log.epoch, next.log.guest) = (self.log.epoch + 1, None);
            }
            _ => return None,
        }
        let is_sound = Replay::of(&seats.invitation, next.logs()).is_sound[seat];
        (is_sound && next.log.is_within_limits()).then_some(next)
    }
}

/// A guest who is seated twice has new dice, as the host has seen some of the old ones.
fn share(secret: &Bytes32, seat: RoomSeat, epoch: usize, roll: usize) -> Revealed {
    let purpose = if seat == Host || epoch == 0 { "dice".into() } else { format!("dice {epoch}") };
    Revealed::from_secret(derive(secret, &purpose), roll)
}
