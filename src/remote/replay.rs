//! The games that follow from the two logs. Whoever has both gets the same games.
//!
//! At each step just one player may move or answer, so two such acts can never clash. A
//! resignation can come at any time, so it counts only once there is nothing else to take.

use std::collections::VecDeque;

use super::log::{Act, Entries, FormerGuest, Log};
use super::room_seat::RoomSeat::{self, Guest, Host};
use super::{Bytes32, Reply, Request, dice};
use crate::game::{Mark, Outcome, Record, Square, Turn};
use crate::machine::turn_at;
use crate::notation::{Ending, Invitation};

#[derive(Clone, Debug)]
pub struct Round {
    pub record: Record,
    pub ending: Option<Ending>,
}

/// Something that has happened. No later log may change it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Acted(Act),
    Rolled(Option<Square>),
    Rematch,
}

#[derive(Debug)]
pub struct Replay {
    pub earlier: Vec<Round>,
    pub current: Round,
    pub history: Vec<Fact>,
    /// How many moves, answers and rematches there have been.
    pub step: usize,
    /// How many moves have needed the dice.
    pub rolls: usize,
    /// Whether the last move is shown without its strike, for want of a share of the roll.
    pub awaits_roll: bool,
    /// What each seat is asking for at this step.
    pub requests: [Option<Request>; 2],
    /// What came of each seat's request at the step before.
    pub replies: [Option<Reply>; 2],
    /// The seat that has yet to decline a withdrawn request. The games are told as if it had.
    pub owes_refusal: Option<RoomSeat>,
    /// A move that withdrew a request, and that its seat has yet to add to its acts.
    pub owes_move: Option<(RoomSeat, Square)>,
    pub has_left: [bool; 2],
    /// Whether every act of each seat was legal, and in its turn.
    pub is_sound: [bool; 2],
    first_guest_side: Mark,
}

/// All that has been said from one seat, by whoever had it.
#[derive(Default)]
struct SeatLog<'a> {
    entries: Vec<&'a Entries>,
    /// The acts that are yet to be replayed.
    acts: VecDeque<Act>,
    /// By roll. A share that a former guest never revealed is lost.
    shares: Vec<Option<Bytes32>>,
}

impl<'a> SeatLog<'a> {
    fn of(former: &'a [FormerGuest], log: Option<&'a Log>) -> Self {
        let former = former.iter().map(|it| (&it.entries, it.rolls));
        let mut seat = Self::default();
        for (entries, rolls) in former.chain(log.map(|it| (&it.entries, it.entries.revealed.count)))
        {
            let shares = entries.revealed.shares();
            seat.shares.extend((seat.shares.len()..=rolls).map(|roll| shares.get(roll).copied()));
            seat.acts.extend(&entries.acts);
            seat.entries.push(entries);
        }
        seat
    }

    fn has_asked(&self, step: usize) -> bool {
        self.entries.iter().any(|entries| entries.asks.contains(&step))
    }

    fn has_offered(&self, step: usize) -> bool {
        self.entries.iter().any(|entries| entries.offers.contains(&step))
    }

    fn instead(&self, step: usize) -> Option<Square> {
        let mut moves = self.entries.iter().flat_map(|entries| &entries.instead);
        moves.find(|(at, _)| *at == step).map(|&(_, square)| square)
    }

    /// Takes the next act, if it is this one.
    fn take(&mut self, act: Act) -> bool {
        self.acts.pop_front_if(|next| *next == act).is_some()
    }
}

impl Round {
    pub fn outcome(&self) -> Option<Outcome> {
        self.record.position().outcome().or(self.ending.map(Ending::outcome))
    }
}

impl Replay {
    pub fn of(invitation: &Invitation, logs: [Option<&Log>; 2]) -> Self {
        let former = logs[Host].map_or(&[][..], |log| &log.former_guests);
        let mut seats = [SeatLog::of(&[], logs[Host]), SeatLog::of(former, logs[Guest])];
        let first = Round { record: Record::starting_at(invitation.start), ending: None };
        let mut replay = Self {
            earlier: Vec::new(),
            current: first.clone(),
            history: Vec::new(),
            step: 0,
            rolls: 0,
            awaits_roll: false,
            requests: [None; 2],
            replies: [None; 2],
            owes_refusal: None,
            owes_move: None,
            has_left: [false; 2],
            is_sound: [true; 2],
            first_guest_side: invitation.guest_side,
        };
        while replay.play_round(&mut seats) && replay.agrees_on_rematch(&mut seats) {
            replay.earlier.push(std::mem::replace(&mut replay.current, first.clone()));
            replay.history.push(Fact::Rematch);
            replay.step += 1;
        }
        replay.has_left = seats.each_mut().map(|seat| seat.take(Act::Leave));
        replay.is_sound = seats.map(|seat| seat.acts.is_empty());
        replay
    }

    pub fn round(&self) -> usize {
        self.earlier.len()
    }

    /// The sides swap with each rematch.
    pub fn side(&self, seat: RoomSeat, round: usize) -> Mark {
        let first =
            if seat == Guest { self.first_guest_side } else { self.first_guest_side.other() };
        if round.is_multiple_of(2) { first } else { first.other() }
    }

    pub fn seat_of(&self, side: Mark, round: usize) -> RoomSeat {
        if self.side(Host, round) == side { Host } else { Guest }
    }

    pub fn mover(&self) -> RoomSeat {
        self.seat_of(self.current.record.position().to_move(), self.round())
    }

    /// Who acts next: the mover, unless they have asked for something and await the answer.
    pub fn actor(&self) -> Option<RoomSeat> {
        let mover = self.mover();
        let actor = if self.requests[mover].is_some() { mover.other() } else { mover };
        (self.current.outcome().is_none() && !self.awaits_roll).then_some(actor)
    }

    pub fn may_ask(&self, seat: RoomSeat, request: Request) -> bool {
        let is_over = self.current.outcome().is_some();
        match request {
            Request::Rematch => is_over,
            Request::Draw => !is_over && !self.awaits_roll,
            Request::Undo => self.may_ask(seat, Request::Draw) && self.last_turn_of(seat).is_some(),
        }
    }

    /// Takes acts for as long as it can, and says whether the game has ended.
    fn play_round(&mut self, seats: &mut [SeatLog; 2]) -> bool {
        loop {
            self.requests = RoomSeat::BOTH.map(|seat| {
                let asked = seats[seat].has_asked(self.step).then_some(Request::Undo);
                let offered = seats[seat].has_offered(self.step).then_some(Request::Draw);
                asked.into_iter().chain(offered).find(|&request| self.may_ask(seat, request))
            });
            if self.take_step(seats).is_none() {
                break;
            }
        }
        for seat in RoomSeat::BOTH {
            // A resignation that crossed with the game's last move comes too late.
            if seats[seat].take(Act::Resign(self.round())) && self.current.outcome().is_none() {
                self.current.ending = Some(Ending::Resigned(self.side(seat, self.round())));
            }
        }
        self.current.outcome().is_some()
    }

    fn agrees_on_rematch(&mut self, seats: &mut [SeatLog; 2]) -> bool {
        self.replies = [None; 2];
        self.requests = seats.each_mut().map(|seat| {
            let has_asked = self.current.ending.is_none() && seat.has_asked(self.step);
            (seat.take(Act::Again(self.round())) || has_asked).then_some(Request::Rematch)
        });
        self.requests.iter().all(Option::is_some) && !self.awaits_roll
    }

    /// `None` if the actor has no act, or none that is allowed now.
    fn take_step(&mut self, seats: &mut [SeatLog; 2]) -> Option<()> {
        let actor = self.actor()?;
        let asker = actor.other();
        self.take_withdrawal(seats);
        let act = *seats[actor].acts.front()?;
        let mut roll = None;
        match (act, self.requests[asker]) {
            (Act::Play(square), _) => roll = self.play(actor, square, seats)?,
            (Act::Undo, Some(Request::Undo)) => {
                self.current.record.seek(self.last_turn_of(asker)?);
                self.current.record.drop_undone();
            }
            (Act::Draw, Some(Request::Draw)) => self.current.ending = Some(Ending::AgreedDraw),
            (Act::No, Some(_)) => {}
            _ => return None,
        }
        seats[actor].acts.pop_front();
        if self.owes_refusal.is_none() {
            self.history.extend([Fact::Acted(act)].into_iter().chain(roll));
        }
        self.replies = RoomSeat::BOTH.map(|seat| {
            // If both asked to undo, the mover's undo has taken both moves back.
            match (self.requests[seat]?, act) {
                (Request::Undo, Act::Undo) => Some(Reply::Undone),
                (_, Act::Draw) | (Request::Rematch, _) => None,
                (Request::Undo, _) => Some(Reply::NoUndo),
                (Request::Draw, _) => Some(Reply::NoDraw),
            }
        });
        self.step += 1;
        Some(())
    }

    /// If the mover has moved without waiting for their answer, that move follows a refusal.
    fn take_withdrawal(&mut self, seats: &mut [SeatLog; 2]) {
        let mover = self.mover();
        let (Some(square), Some(_)) = (seats[mover].instead(self.step), self.requests[mover])
        else {
            return;
        };
        let answers = &mut seats[mover.other()].acts;
        if answers.is_empty() {
            self.owes_refusal = Some(mover.other());
            answers.push_back(Act::No);
        }
        if answers.front() == Some(&Act::No)
            && seats[mover].acts.front() != Some(&Act::Play(square))
        {
            if seats[mover].acts.is_empty() && self.owes_refusal.is_none() {
                self.owes_move = Some((mover, square));
            }
            seats[mover].acts.push_front(Act::Play(square));
        }
    }

    /// `None` if the move is not allowed. Otherwise it has the roll, if one was made.
    fn play(
        &mut self,
        seat: RoomSeat,
        square: Square,
        seats: &[SeatLog; 2],
    ) -> Option<Option<Fact>> {
        let position = *self.current.record.position();
        if position.to_move() != self.side(seat, self.round()) {
            return None;
        }
        let (mut turn, needs_dice) = (Turn::new(square), position.fates(square).ok()?.len() > 1);
        if needs_dice {
            self.rolls += 1;
            match seats.each_ref().map(|seat| seat.shares.get(self.rolls)) {
                [Some(Some(host)), Some(Some(guest))] => {
                    turn = turn_at(&position, square, dice::draw([host, guest])).ok()?
                }
                // The share is lost, and to use another would be to roll twice. Nothing strikes.
                [_, Some(None)] => {}
                _ => self.awaits_roll = true,
            }
        }
        self.current.record.play(turn).ok()?;
        Some((needs_dice && !self.awaits_roll).then_some(Fact::Rolled(turn.strike)))
    }

    fn last_turn_of(&self, seat: RoomSeat) -> Option<usize> {
        let side = self.side(seat, self.round());
        self.current.record.events().iter().rposition(|turn| turn.mover == side)
    }
}
