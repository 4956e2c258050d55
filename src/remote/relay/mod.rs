//! One relay, and how to be a good guest on it: one socket, one subscription, and one question at
//! a time, each with a deadline.

mod backoff;
mod clock;
mod mailbox;
mod message;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, json};

use super::event::{Event, KIND};
use super::replica::Replica;
use super::seats::SignedMessage;
use super::{Bytes32, Delivery, Time};
use backoff::Backoff;
use clock::Clock;
use mailbox::{FRESH, Mailbox};
use message::{Message, Refusal};

const DIAL_MS: u64 = 8000;
const ANSWER_MS: u64 = 5000;
/// A socket can die without closing, so one that has been quiet for this long is probed.
const QUIET_MS: u64 = 5000;
const QUIET_OUT_OF_VIEW_MS: u64 = 5 * 60_000;
/// With no limit some relays send only 100 events. It is the most that strfry allows by default.
const MOST_EVENTS: usize = 500;
const PROBE: &str = "probe";

/// Something to do with the relay's socket.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Signal {
    Dial,
    Send(String),
    HangUp,
}

pub struct Context<'a> {
    pub now: Time,
    pub rooms: &'a mut BTreeMap<String, Replica>,
    /// The tags of the rooms to ask about.
    pub listening: &'a BTreeSet<String>,
    pub is_in_view: bool,
    pub random: &'a mut dyn FnMut() -> Bytes32,
}

#[derive(Default)]
pub struct Relay {
    socket: Socket,
    /// What has been asked, and the deadline for its answer.
    question: Option<(Question, u64)>,
    /// The latest subscription's number, and the rooms that it is for.
    subscription: (usize, BTreeSet<String>),
    mailboxes: BTreeMap<String, Mailbox>,
    redial: Backoff<30_000>,
    resubscribe: Backoff<30_000>,
    /// The relay's limit on events. Some allow one in ten seconds.
    pace: Backoff<10_000>,
    clock: Clock,
    is_read_only: bool,
    /// When the relay last said anything, or `None` if it is to be probed at once.
    heard_at: Option<u64>,
    alarm: Option<u64>,
    signals: Vec<Signal>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Socket {
    #[default]
    Closed,
    Dialling,
    Open,
    /// The relay will not be read from, so it is left alone for this visit.
    Shunned,
}

enum Question {
    Dial,
    Subscribe,
    /// With the room's tag.
    Publish(String, Box<SignedMessage>),
    Probe,
}

impl Relay {
    pub fn open(&mut self, context: &mut Context) {
        if self.socket == Socket::Dialling {
            (self.socket, self.question, self.heard_at) =
                (Socket::Open, None, Some(context.now.ms));
        }
    }

    /// The socket has failed.
    pub fn close(&mut self, context: &mut Context) {
        if let Some((Question::Publish(tag, _), _)) = &self.question {
            // That event may have broken the socket, so the other rooms go first next time.
            self.mailboxes.entry(tag.clone()).or_default().retry.fail(context.now.ms + ANSWER_MS);
        }
        self.redial.fail(context.now.ms);
        self.hang_up();
    }

    /// The device may have slept or been offline, so nothing that was true of the socket is trusted.
    pub fn wake(&mut self) {
        (self.redial.until, self.heard_at) = (0, None);
    }

    pub fn hear(&mut self, text: &str, context: &mut Context) {
        self.heard_at = Some(context.now.ms);
        match (Message::read(text), &self.question) {
            (Some(Message::Event(event)), _) => self.hear_event(event, context),
            (Some(Message::Verdict(id, verdict)), _) => self.hear_verdict(id, verdict, context),
            (
                Some(Message::CaughtUp(name) | Message::Closed(name, _)),
                Some((Question::Probe, _)),
            ) if name == PROBE => {
                self.question = None;
                self.redial.succeed();
                self.send(json!(["CLOSE", PROBE]));
            }
            (Some(Message::CaughtUp(name)), Some((Question::Subscribe, _)))
                if name == self.subscription_name() =>
            {
                self.catch_up(context)
            }
            (Some(Message::Closed(name, refusal)), _) if name == self.subscription_name() => {
                self.lose_subscription(refusal, context)
            }
            _ => {}
        }
    }

    /// Does whatever is due, and returns all that the socket is to do.
    pub fn poll(&mut self, context: &mut Context) -> Vec<Signal> {
        let now = context.now.ms;
        self.mailboxes.retain(|tag, _| context.listening.contains(tag));
        if self.question.as_ref().is_some_and(|(_, deadline)| *deadline <= now) {
            self.close(context);
        }
        match self.socket {
            _ if context.listening.is_empty() => self.hang_up(),
            Socket::Closed if self.redial.is_over(now) => {
                (self.socket, self.question) =
                    (Socket::Dialling, Some((Question::Dial, now + DIAL_MS)));
                self.signals.push(Signal::Dial);
            }
            Socket::Open if self.question.is_none() => {
                let question = self.subscribe(context).or_else(|| self.publish(context));
                self.question =
                    question.or_else(|| self.probe(context)).map(|it| (it, now + ANSWER_MS));
            }
            _ => {}
        }
        self.alarm = self.next_due(context);
        std::mem::take(&mut self.signals)
    }

    pub fn alarm(&self) -> Option<u64> {
        self.alarm
    }

    pub fn delivery(&self, room: &Replica) -> Delivery {
        let is_working =
            self.mailboxes.values().any(|it| it.is_caught_up) || !self.redial.has_failed();
        match self.mailboxes.get(&room.tag).filter(|it| it.is_caught_up) {
            _ if self.socket == Socket::Shunned => Delivery::Refused,
            None if self.socket == Socket::Open && self.resubscribe.has_failed() => {
                Delivery::Slowed
            }
            None if is_working => Delivery::Sending,
            None => Delivery::NoRelay,
            Some(mailbox) if !mailbox.lacks_own(room) => Delivery::Sent,
            Some(mailbox) if self.is_read_only || mailbox.has_refused_own(room) => {
                Delivery::Refused
            }
            Some(mailbox) if self.pace.has_failed() || mailbox.retry.has_failed() => {
                Delivery::Slowed
            }
            Some(_) => Delivery::Sending,
        }
    }

    fn subscribe(&mut self, context: &Context) -> Option<Question> {
        let (number, tags) = &self.subscription;
        let is_whole =
            tags == context.listening && tags.iter().all(|it| self.mailboxes.contains_key(it));
        if is_whole || !self.resubscribe.is_over(context.now.ms) {
            return None;
        }
        // Each subscription has a new name, so that a late reply to the last is not taken for its
        // own.
        let next = (number + 1, context.listening.clone());
        if !tags.is_empty() {
            self.send(json!(["CLOSE", self.subscription_name()]));
        }
        self.subscription = next;
        self.send(
            json!(["REQ", self.subscription_name(), { "kinds": [KIND], "#d": context.listening, "limit": MOST_EVENTS }]),
        );
        Some(Question::Subscribe)
    }

    /// The room that was played in last goes first, and other people's events go last.
    fn publish(&mut self, context: &mut Context) -> Option<Question> {
        let (now, date) = (context.now.ms, self.clock.date(context.now.date));
        if self.is_read_only || !self.pace.is_over(now) {
            return None;
        }
        let ready =
            self.mailboxes.iter().filter(|(_, it)| it.is_caught_up && it.retry.is_over(now));
        let ready = ready.map(|(tag, mailbox)| (&context.rooms[tag], mailbox));
        let unsent =
            ready.clone().filter(|(room, it)| it.lacks_own(room) && !it.has_refused_own(room));
        let (room, message) = match unsent.max_by_key(|(room, _)| room.signed_at) {
            Some((room, mailbox)) => (room, mailbox.own_message(room, date, (context.random)())?),
            None => {
                ready.clone().find_map(|(room, it)| Some((room, it.refills.first()?.clone())))?
            }
        };
        self.send(json!(["EVENT", message.event]));
        Some(Question::Publish(room.tag.clone(), message.into()))
    }

    /// Asks for an event that cannot exist, which costs the relay next to nothing.
    fn probe(&mut self, context: &Context) -> Option<Question> {
        (self.probe_due(context) <= context.now.ms).then(|| {
            self.send(json!(["REQ", PROBE, { "ids": [hex::encode([0; 32])] }]));
            Question::Probe
        })
    }

    fn hear_event(&mut self, event: Event, context: &mut Context) {
        let Some(tag) = event.room_tag().filter(|tag| context.listening.contains(*tag)).cloned()
        else {
            return;
        };
        let Some(message) = context.rooms.get_mut(&tag).and_then(|room| room.receive(event)) else {
            return;
        };
        self.mailboxes.entry(tag).or_default().note(&message);
        // An event that comes back has been stored, whether or not the relay says so.
        self.hear_verdict(message.event.id, Ok(()), context);
        // On a slow line, many stored events take a while.
        if let Some((Question::Subscribe, deadline)) = &mut self.question {
            *deadline = context.now.ms + ANSWER_MS;
        }
    }

    fn hear_verdict(&mut self, id: Bytes32, verdict: Result<(), Refusal>, context: &mut Context) {
        let is_about = |(it, _): &mut (Question, u64)| matches!(it, Question::Publish(_, message) if message.event.id == id);
        let Some((Question::Publish(tag, message), _)) = self.question.take_if(is_about) else {
            return;
        };
        let (Some(mailbox), Some(room)) =
            (self.mailboxes.get_mut(&tag), context.rooms.get_mut(&tag))
        else {
            return;
        };
        let is_own = room.own().is_some_and(|own| own.event.pubkey == message.event.pubkey);
        let is_postdated = message.event.created_at > self.clock.date(context.now.date) + FRESH;
        self.redial.succeed();
        match verdict {
            Ok(()) => {
                mailbox.accept(&message, room);
                self.pace.succeed();
                self.clock.confirm();
            }
            Err(Refusal::TooFast) => self.pace.fail(context.now.ms),
            Err(Refusal::Barred) => self.is_read_only = true,
            Err(_) if !is_own => mailbox.refills.retain(|it| it.event.id != id),
            Err(Refusal::Failed) => mailbox.retry.fail(context.now.ms),
            // The event must be dated after the one that the relay holds, so only waiting helps.
            Err(Refusal::DatedTooLate) if is_postdated => mailbox.retry.fail(context.now.ms),
            Err(Refusal::DatedTooLate) if self.clock.correct(-1) => {}
            Err(Refusal::DatedTooEarly) if self.clock.correct(1) => {}
            Err(_) => mailbox.refused = Some(message.log),
        }
    }

    fn catch_up(&mut self, context: &mut Context) {
        self.question = None;
        self.resubscribe.succeed();
        for tag in self.subscription.1.intersection(context.listening) {
            if let Some(room) = context.rooms.get_mut(tag) {
                room.is_caught_up = true;
                self.mailboxes
                    .entry(tag.clone())
                    .or_default()
                    .catch_up(room, self.clock.date(context.now.date));
            }
        }
    }

    fn lose_subscription(&mut self, refusal: Refusal, context: &Context) {
        self.question.take_if(|(it, _)| matches!(it, Question::Subscribe));
        self.forget_subscription();
        if matches!(refusal, Refusal::TooFast | Refusal::Failed) {
            self.resubscribe.fail(context.now.ms);
        } else {
            self.hang_up();
            self.socket = Socket::Shunned;
        }
    }

    fn forget_subscription(&mut self) {
        self.subscription.1.clear();
        self.mailboxes.values_mut().for_each(Mailbox::forget);
    }

    fn hang_up(&mut self) {
        if matches!(self.socket, Socket::Dialling | Socket::Open) {
            (self.socket, self.question) = (Socket::Closed, None);
            self.forget_subscription();
            self.signals.push(Signal::HangUp);
        }
    }

    fn next_due(&self, context: &Context) -> Option<u64> {
        match (self.socket, &self.question) {
            (_, Some((_, deadline))) => Some(*deadline),
            (Socket::Closed, _) if !context.listening.is_empty() => Some(self.redial.until),
            (Socket::Open, _) => {
                let waits = [self.resubscribe.until, self.pace.until, self.probe_due(context)];
                let retries = self.mailboxes.values().map(|it| it.retry.until);
                waits.into_iter().chain(retries).filter(|&due| due > context.now.ms).min()
            }
            _ => None,
        }
    }

    fn probe_due(&self, context: &Context) -> u64 {
        let quiet = if context.is_in_view { QUIET_MS } else { QUIET_OUT_OF_VIEW_MS };
        self.heard_at.map_or(0, |heard_at| heard_at + quiet)
    }

    fn subscription_name(&self) -> String {
        format!("rooms-{}", self.subscription.0)
    }

    fn send(&mut self, message: Value) {
        self.signals.push(Signal::Send(message.to_string()));
    }
}
