//! Browsers, their tabs and workers, relays, and what is on its way between them, on one clock.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tricky_tic_tac_toe::model::saved::Store;
use tricky_tic_tac_toe::model::{Action, Dialog, Dice, Effect, Preference, Room, play, remote};
use tricky_tic_tac_toe::remote::{Client, Input, Intent, Output, Phase, RoomState, Signal, Time};
use tricky_tic_tac_toe::words::{self, status};

use super::relay::{Manner, Relay};
use crate::tab::{Browser, Tab};

/// The first two windows.
pub const HOST: usize = 0;
pub const GUEST: usize = 1;

pub const SECOND: u64 = 1000;
pub const HOUR: u64 = 60 * 60 * SECOND;
pub const DAY: u64 = 24 * HOUR;
/// As in web/sockets.js.
const LOCK_MS: u64 = 5 * SECOND;

#[derive(Default)]
pub struct Device {
    browser: Browser,
    /// How far ahead its clock is, in ms.
    pub skew: i64,
    /// Until when each lock is held.
    locks: BTreeMap<String, u64>,
}

pub struct Window {
    pub device: usize,
    tab: Tab,
    pub is_open: bool,
    worker: Option<Worker>,
}

struct Worker {
    id: usize,
    client: Client,
    /// By relay.
    sockets: BTreeMap<usize, usize>,
    alarm: Option<u64>,
}

#[derive(Clone, Copy)]
struct Socket {
    window: usize,
    relay: usize,
    latency: u64,
}

enum Happening {
    /// These two are for a window and its worker, and are lost if that worker has gone.
    ToWorker(usize, usize, Input),
    FromWorker(usize, usize, Action),
    ToPage(usize, Action),
    StorageChanged(usize),
    ToRelay(usize, String),
    FromRelay(usize, Input),
}

pub struct World {
    /// The true time, in ms since 1970.
    pub now: u64,
    pub dice: Dice,
    pub devices: Vec<Device>,
    pub windows: Vec<Window>,
    pub relays: Vec<Relay>,
    sockets: BTreeMap<usize, Socket>,
    /// By time, and then in the order in which they were caused.
    queue: BTreeMap<(u64, usize), Happening>,
    last_number: usize,
}

/// The message as it arrives at the page, or at the worker.
fn by_json<T: Serialize + DeserializeOwned>(message: &T) -> T {
    serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
}

/// What people do.
impl World {
    pub fn new(manners: &[Manner], seed: u64) -> Self {
        let relay = |&manner| {
            let mut relay = Relay::default();
            relay.manner = manner;
            relay
        };
        Self {
            now: 1_900_000_000_000,
            dice: Dice::seed_from_u64(seed),
            devices: Vec::new(),
            windows: Vec::new(),
            relays: manners.iter().map(relay).collect(),
            sockets: BTreeMap::new(),
            queue: BTreeMap::new(),
            last_number: 0,
        }
    }

    /// Ann is the host and plays X. Bob has joined her, through one ordinary relay.
    pub fn seated(rules: &str) -> (Self, String) {
        Self::seated_at(&[Manner::Strict], rules)
    }

    pub fn seated_at(manners: &[Manner], rules: &str) -> (Self, String) {
        let mut world = Self::new(manners, 1);
        let host = world.arrive("Ann", "");
        let link = world.invite(host, rules);
        world.join("Bob", &link);
        (world, link)
    }

    /// Someone opens an address on a device of their own. Returns the window.
    pub fn arrive(&mut self, name: &str, address: &str) -> usize {
        self.devices.push(Device::default());
        let window = self.open_tab(self.devices.len() - 1, address);
        self.start(window, Action::Prefer(Preference::OwnName(name.into())));
        window
    }

    pub fn open_tab(&mut self, device: usize, address: &str) -> usize {
        let tab = self.browser(device).open(address);
        self.windows.push(Window { device, tab, is_open: true, worker: None });
        self.with_tab(self.windows.len() - 1, |_| {});
        self.windows.len() - 1
    }

    pub fn invite(&mut self, window: usize, rules: &str) -> String {
        self.start(window, Action::Arrive(format!("vs=remote&{rules}"), None));
        self.run(window, Action::Remote(remote::Action::Invite));
        self.room(window).saved.invitation.clone()
    }

    pub fn join(&mut self, name: &str, link: &str) -> usize {
        let window = self.arrive(name, link);
        assert_eq!(
            self.tab(window).model.dialog,
            Some(Dialog::Join(Box::new(link.parse().unwrap())))
        );
        assert!(!self.has_worker(window), "nothing connects before the guest agrees");
        self.run(window, Action::Remote(remote::Action::Join(Box::new(link.parse().unwrap()))));
        window
    }

    /// Does it, and lets no time pass.
    pub fn start(&mut self, window: usize, action: Action) -> &mut Self {
        self.with_tab(window, |tab| _ = tab.run_after(0, action));
        self
    }

    /// Does it, and waits for as long as a working relay needs.
    pub fn run(&mut self, window: usize, action: Action) -> &mut Self {
        self.start(window, action).wait(SECOND)
    }

    pub fn act(&mut self, window: usize, action: play::Action) -> &mut Self {
        self.run(window, Action::Play(action))
    }

    pub fn say(&mut self, window: usize, intent: Intent) -> &mut Self {
        self.run(window, Action::Remote(remote::Action::Say(intent)))
    }

    pub fn leave(&mut self, window: usize) -> &mut Self {
        self.run(window, Action::Remote(remote::Action::Leave(self.room(window).id)))
    }

    pub fn tap(&mut self, window: usize, square: &str) -> &mut Self {
        self.start(window, Action::Play(play::Action::Tap(square.parse().unwrap())))
    }

    /// The first two windows take turns.
    pub fn play(&mut self, first: usize, squares: &str) -> &mut Self {
        for (turn, square) in squares.split(' ').enumerate() {
            self.tap((first + turn) % 2, square).wait(SECOND);
        }
        self
    }

    pub fn close(&mut self, window: usize) -> &mut Self {
        self.end_worker(window);
        self.windows[window].is_open = false;
        self
    }

    /// It opens a closed window too.
    pub fn reload(&mut self, window: usize) -> &mut Self {
        self.close(window).windows[window].is_open = true;
        self.with_tab(window, |tab| _ = tab.reopen());
        self
    }
}

/// What goes wrong.
impl World {
    pub fn crash_worker(&mut self, window: usize) -> &mut Self {
        self.end_worker(window);
        self.with_tab(window, |tab| _ = tab.hear(Action::Remote(remote::Action::Updated(None))));
        self
    }

    /// Unless they are told, the devices find only that the sockets have gone quiet.
    pub fn cut_sockets(&mut self, relay: usize, are_told: bool) -> &mut Self {
        for socket in std::mem::take(&mut self.relays[relay].sockets).into_keys() {
            if are_told {
                self.send_back(socket, 0, Input::Closed(relay));
            }
        }
        self
    }

    pub fn close_subscriptions(&mut self, relay: usize, reason: &str) -> &mut Self {
        let sent = self.relays[relay].close_subscriptions(reason);
        self.relay_sends(relay, sent);
        self
    }

    /// The first relay sends this text to a window.
    pub fn inject(&mut self, window: usize, text: String) -> &mut Self {
        self.tell_worker(window, Input::Heard(0, text));
        self.wait(SECOND)
    }
}

/// What can be seen.
impl World {
    pub fn tab(&self, window: usize) -> &Tab {
        &self.windows[window].tab
    }

    pub fn room(&self, window: usize) -> &Room {
        self.tab(window).model.room().expect("a remote game is on the board")
    }

    pub fn state(&self, window: usize) -> &RoomState {
        self.room(window).state.as_ref().unwrap()
    }

    pub fn phase(&self, window: usize) -> Phase {
        self.state(window).phase
    }

    pub fn moves(&self, window: usize) -> String {
        self.tab(window).moves()
    }

    /// What the strip under the board says.
    pub fn note(&self, window: usize) -> String {
        let model = &self.tab(window).model;
        model.offer().map_or_else(|| words::remote::note(model), |it| status::offer(it, model).0)
    }

    pub fn has_worker(&self, window: usize) -> bool {
        self.windows[window].worker.is_some()
    }

    pub fn open_sockets(&self) -> usize {
        self.sockets.len()
    }
}

/// The machinery.
impl World {
    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let end = self.now + ms;
        while let Some(next) = self.queue.first_entry().filter(|next| next.key().0 <= end) {
            self.now = next.key().0;
            let happening = next.remove();
            self.happen(happening);
        }
        self.now = end;
        self
    }

    /// Returns how long it took, in ms.
    #[track_caller]
    pub fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) -> u64 {
        let start = self.now;
        while !is_so(self) {
            assert!(self.now - start < 300 * SECOND, "it has not happened in five minutes");
            self.wait(50);
        }
        self.now - start
    }

    fn happen(&mut self, happening: Happening) {
        let worker = |window: usize| self.windows[window].worker.as_ref().map(|it| it.id);
        match happening {
            Happening::ToWorker(window, id, input) if worker(window) == Some(id) => {
                self.tell_worker(window, input)
            }
            Happening::FromWorker(window, id, action) if worker(window) == Some(id) => {
                self.with_tab(window, |tab| _ = tab.hear(action))
            }
            Happening::ToWorker(..) | Happening::FromWorker(..) => {}
            Happening::ToPage(window, action) => self.with_tab(window, |tab| _ = tab.hear(action)),
            Happening::StorageChanged(window) => self.with_tab(window, |tab| {
                let read = tab.queue.read(tab.browser.keys().unwrap());
                tab.hear(Action::Saved(read)).catch_up();
            }),
            Happening::ToRelay(socket, text) => {
                let Some(&Socket { relay, .. }) = self.sockets.get(&socket) else { return };
                let sent = self.relays[relay].hear(socket, &text, self.now);
                self.relay_sends(relay, sent);
            }
            Happening::FromRelay(socket, input) => {
                if let Some(&Socket { window, .. }) = self.sockets.get(&socket) {
                    self.tell_worker(window, input);
                }
            }
        }
    }

    /// The device's browser, with its clock set.
    fn browser(&self, device: usize) -> &Browser {
        let Device { browser, skew, .. } = &self.devices[device];
        browser.0.clock.set(self.now.saturating_add_signed(*skew));
        browser
    }

    /// Does something to an open tab, and passes on all that comes of it.
    fn with_tab(&mut self, window: usize, job: impl FnOnce(&mut Tab)) {
        let Window { device, is_open: true, .. } = self.windows[window] else { return };
        let written = self.browser(device).0.written.get();
        let tab = &mut self.windows[window].tab;
        job(tab);
        let (commands, waiting) =
            (std::mem::take(&mut tab.commands), std::mem::take(&mut tab.waiting));
        for command in commands {
            let id = self.worker_of(window);
            self.after(1, Happening::ToWorker(window, id, Input::Page(by_json(&command))));
        }
        for effect in waiting {
            if let Effect::Wait(ms, action) = effect {
                self.after(ms.into(), Happening::ToPage(window, *action));
            }
        }
        for other in 0..self.windows.len() {
            let has_news = self.devices[device].browser.0.written.get() > written;
            if has_news && other != window && self.windows[other].device == device {
                let delay = self.dice.random_range(5..100);
                self.after(delay, Happening::StorageChanged(other));
            }
        }
    }

    fn worker_of(&mut self, window: usize) -> usize {
        if let Some(worker) = &self.windows[window].worker {
            return worker.id;
        }
        let (id, mut dice) = (self.number(), self.dice.fork());
        let client = Client::new(move || dice.random());
        self.windows[window].worker =
            Some(Worker { id, client, sockets: BTreeMap::new(), alarm: None });
        self.after(10, Happening::ToWorker(window, id, Input::Listed(self.relays.len())));
        id
    }

    fn end_worker(&mut self, window: usize) {
        let sockets = self.windows[window].worker.take().map(|worker| worker.sockets);
        sockets.unwrap_or_default().into_values().for_each(|socket| self.hang_up(socket));
    }

    fn tell_worker(&mut self, window: usize, input: Input) {
        let date = self.browser(self.windows[window].device).0.clock.get() / 1000;
        let worker = self.windows[window].worker.as_mut().unwrap();
        let (id, outputs) = (worker.id, worker.client.hear(input, Time { date, ms: self.now }));
        let due = worker.client.alarm();
        // An alarm that is no longer wanted does no harm, and sets the next one.
        if let Some(due) =
            due.filter(|&due| worker.alarm.is_none_or(|set| set <= self.now || due < set))
        {
            assert!(due > self.now, "an alarm that is due already would spin");
            worker.alarm = Some(due);
            self.after(due - self.now, Happening::ToWorker(window, id, Input::Alarm));
        }
        for output in outputs {
            match output {
                Output::Page(update) => {
                    let updated = Action::Remote(remote::Action::Updated(Some(by_json(&update))));
                    self.after(1, Happening::FromWorker(window, id, updated));
                }
                Output::Relay(relay, signal) => self.signal(window, relay, signal),
                Output::Lock(name) => {
                    let locks = &mut self.devices[self.windows[window].device].locks;
                    let granted = locks.get(&name).map_or(0, |&until| until).max(self.now + 1);
                    locks.insert(name.clone(), granted + LOCK_MS);
                    self.after(
                        granted - self.now,
                        Happening::ToWorker(window, id, Input::Locked(name)),
                    );
                }
            }
        }
    }

    fn signal(&mut self, window: usize, relay: usize, signal: Signal) {
        let number = self.number();
        let sockets = &mut self.windows[window].worker.as_mut().unwrap().sockets;
        match signal {
            Signal::Dial => {
                assert_eq!(sockets.insert(relay, number), None, "one connection for each relay");
                self.sockets.insert(
                    number,
                    Socket { window, relay, latency: self.dice.random_range(5..40) },
                );
                self.relays[relay].dials += 1;
                if self.relays[relay].manner == Manner::Down {
                    return self.send_back(number, 0, Input::Closed(relay));
                }
                self.relays[relay].sockets.insert(number, BTreeMap::new());
                self.send_back(number, 0, Input::Opened(relay));
            }
            Signal::Send(text) => {
                let socket = sockets[&relay];
                self.after(self.sockets[&socket].latency, Happening::ToRelay(socket, text));
            }
            Signal::HangUp => {
                let socket = sockets.remove(&relay).unwrap();
                self.hang_up(socket);
            }
        }
    }

    fn hang_up(&mut self, socket: usize) {
        let Socket { relay, .. } = self.sockets.remove(&socket).unwrap();
        self.relays[relay].sockets.remove(&socket);
    }

    fn relay_sends(&mut self, relay: usize, sent: Vec<(usize, Value)>) {
        for (socket, message) in sent {
            let is_garbled = self.relays[relay].manner == Manner::Garbling;
            for _ in 0..if is_garbled { self.dice.random_range(1..3) } else { 1 } {
                let delay = if is_garbled { self.dice.random_range(0..2 * SECOND) } else { 0 };
                self.send_back(socket, delay, Input::Heard(relay, message.to_string()));
            }
        }
    }

    fn send_back(&mut self, socket: usize, delay: u64, input: Input) {
        self.after(self.sockets[&socket].latency + delay, Happening::FromRelay(socket, input));
    }

    fn after(&mut self, ms: u64, happening: Happening) {
        let number = self.number();
        self.queue.insert((self.now + ms, number), happening);
    }

    fn number(&mut self) -> usize {
        self.last_number += 1;
        self.last_number
    }
}
