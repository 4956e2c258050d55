//! A browser tab with no browser: a model, and its effects carried out by hand.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use rand::SeedableRng;
use serde_json::{from_str, to_string};
use time::Date;
use tricky_tic_tac_toe::game::{ByMark, Mark};
use tricky_tic_tac_toe::machine::Search;
use tricky_tic_tac_toe::machine::question::{Answer, Question};
use tricky_tic_tac_toe::model::analysis::Study;
use tricky_tic_tac_toe::model::history::{History, HistoryWriter};
use tricky_tic_tac_toe::model::saved::{self, Seats, StorageProblem, Store, WriteQueue};
use tricky_tic_tac_toe::model::{
    Action, Channel, Clock, Dice, Effect, Game, Model, People, Pick, Row, play,
};
use tricky_tic_tac_toe::notation::read_date;
use tricky_tic_tac_toe::remote::Command;
use tricky_tic_tac_toe::words::players::{PlayerNames, company};
use tricky_tic_tac_toe::words::{self, problems, remote, status};

use crate::session::Session;

/// X wins by playing c1.
pub const ALMOST_WON: &str = "vs=friend&moves=a1.a2.b1.b2";

pub const PUZZLES: &str = include_str!("../../web/puzzles.txt");

/// One browser's storage, which its tabs share.
#[derive(Clone, Default)]
pub struct Browser(pub Rc<Shared>);

#[derive(Default)]
pub struct Shared {
    pub items: RefCell<BTreeMap<String, String>>,
    /// How many bytes it can hold, if that is limited.
    capacity: Cell<Option<usize>>,
    pub written: Cell<usize>,
    /// What a tab reads in place of the items, as if another had written a moment too late.
    pub stale: RefCell<Option<BTreeMap<String, String>>>,
    pub clock: Cell<u64>,
}

impl Store for Browser {
    fn keys(&self) -> Result<Vec<String>, StorageProblem> {
        Ok(self.0.items.borrow().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.stale.borrow().as_ref().unwrap_or(&self.0.items.borrow()).get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), StorageProblem> {
        let Some(text) = text else {
            self.0.items.borrow_mut().remove(key);
            return Ok(());
        };
        let freed = self.0.items.borrow().get(key).map_or(0, |old| key.len() + old.len());
        let needed = || self.bytes() - freed + key.len() + text.len();
        if self.0.capacity.get().is_some_and(|capacity| needed() > capacity) {
            return Err(StorageProblem::Full);
        }
        self.0.written.set(self.0.written.get() + text.len());
        self.0.items.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }
}

pub struct Tab {
    pub model: Model,
    pub queue: WriteQueue<Browser>,
    pub browser: Browser,
    pub session: Session,
    pub history: HistoryWriter<Session>,
    /// Whether the browser has yet to go back when the page has asked it to, until it is settled.
    pub is_slow: bool,
    pub today: Date,
    /// The last link that left the page.
    pub sent: String,
    /// The timers and questions that are yet to be answered.
    pub waiting: Vec<Effect>,
    /// What the worker for remote play has yet to hear.
    pub commands: Vec<Command>,
    /// How often the browser has been asked to keep the site's data.
    pub asks_to_keep: usize,
}

impl Browser {
    pub fn put(&self, key: &str, text: &str) {
        self.set(key, Some(text)).unwrap();
    }

    pub fn bytes(&self) -> usize {
        self.0.items.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// Leaves room for only so many more bytes, or for any number.
    pub fn leave_room(&self, bytes: Option<usize>) {
        self.0.capacity.set(bytes.map(|bytes| self.bytes() + bytes));
    }

    pub fn open(&self, address: &str) -> Tab {
        self.load(Session::at(address))
    }

    fn load(&self, session: Session) -> Tab {
        thread_local! {
            static TABS: Cell<u64> = const { Cell::new(0) };
        }
        crate::catalogue::speak_english();
        self.0.clock.update(|now| now.max(1_800_000_000_000) + 1000);
        let mut tab = Tab {
            model: Model::new(Dice::seed_from_u64(TABS.replace(TABS.get() + 1))),
            queue: WriteQueue::new(self.clone()),
            browser: self.clone(),
            history: HistoryWriter::new(session.clone()),
            session,
            is_slow: false,
            sent: String::new(),
            today: read_date("2027-01-04").unwrap(),
            waiting: Vec::new(),
            commands: Vec::new(),
            asks_to_keep: 0,
        };
        let start = tab.history.start();
        tab.catch_up().hear(start);
        tab
    }
}

/// The only tab of a new browser.
pub fn open(address: &str) -> Tab {
    Browser::default().open(address)
}

/// The worker's answer, by way of the messages that the page and the worker exchange.
pub fn answer(question: &Question) -> Option<Answer> {
    let heard: Question = from_str(&to_string(question).unwrap()).unwrap();
    assert_eq!(heard, *question);
    // Each look at this clock takes 10 ms, so thinking is short and repeats exactly.
    let clock = Cell::new(0.0);
    let now = || clock.replace(clock.get() + 10.0);
    let answer = heard.answer(&mut Search::new(), &mut Dice::seed_from_u64(0), now)?;
    assert_eq!(from_str::<Answer>(&to_string(&answer).unwrap()).unwrap(), answer);
    Some(answer)
}

impl Tab {
    pub fn run(&mut self, action: Action) -> &mut Self {
        self.run_after(1000, action)
    }

    pub fn act(&mut self, action: play::Action) -> &mut Self {
        self.run(Action::Play(action))
    }

    pub fn run_after(&mut self, ms: u64, action: Action) -> &mut Self {
        self.browser.0.clock.update(|now| now + ms);
        let effects = self.model.request(action, self.clock());
        self.carry_out(effects)
    }

    /// Takes what an effect reports.
    pub fn hear(&mut self, action: Action) -> &mut Self {
        let effects = self.model.update(action, self.clock());
        self.carry_out(effects)
    }

    pub fn clock(&self) -> Clock {
        Clock { now: self.browser.0.clock.get(), today: self.today }
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> &mut Self {
        let mut changes = Vec::new();
        for effect in effects {
            match effect {
                Effect::Store(more) => changes = more,
                Effect::TellRemote(command) => self.commands.push(command),
                Effect::Persist => self.asks_to_keep += 1,
                Effect::Locate(location) => self.history.follow(location),
                Effect::Send { link, .. } => self.sent = link,
                Effect::AskEngine(..) | Effect::Wait(..) | Effect::FetchPuzzles => {
                    self.waiting.push(effect)
                }
                _ => {}
            }
        }
        let outcome = Action::Saved(self.queue.write(changes));
        assert_eq!(self.model.update(outcome, self.clock()), []);
        if !self.is_slow {
            self.let_browser_go_back();
        }
        self
    }

    fn let_browser_go_back(&mut self) {
        let steps = std::mem::take(&mut self.session.0.borrow_mut().going_back);
        if steps > 0 && self.go(-(steps as isize)) {
            self.let_browser_go_back();
        }
    }

    /// Presses Back or Forward, and says whether the tab is still on the site.
    pub fn go(&mut self, steps: isize) -> bool {
        let has_entry = self.session.go(steps);
        if has_entry {
            self.arrive();
        }
        has_entry
    }

    pub fn back(&mut self) -> &mut Self {
        assert!(self.go(-1), "Back has left the site");
        self
    }

    fn arrive(&mut self) -> &mut Self {
        match self.history.arrive() {
            Some(action) => self.run(action),
            None => self,
        }
    }

    pub fn address(&self) -> String {
        self.session.link()
    }

    /// Lets every pause end, and every question be answered.
    pub fn settle(&mut self) -> &mut Self {
        self.let_browser_go_back();
        while let Some(effect) = self.waiting.pop() {
            match effect {
                Effect::Wait(_, action) => self.hear(*action),
                Effect::AskEngine(ticket, question) => {
                    self.hear(Action::Answered(ticket, answer(&question)))
                }
                Effect::FetchPuzzles => self.hear(Action::Puzzles(Some(PUZZLES.into()))),
                _ => self,
            };
        }
        self
    }

    /// Hears of all that other tabs have saved.
    pub fn catch_up(&mut self) -> &mut Self {
        let read = self.queue.read_all();
        self.hear(Action::Saved(read))
    }

    pub fn reload(&mut self) -> &mut Self {
        *self = self.browser.load(self.session.clone());
        self
    }

    /// Opens its address in a new tab, which knows only that and what was saved.
    pub fn reopen(&mut self) -> &mut Self {
        *self = self.browser.open(&self.address());
        self
    }

    pub fn paste(&mut self, link: &str) -> &mut Self {
        self.session.paste(link);
        self.arrive()
    }

    pub fn play(&mut self, squares: &str) -> &mut Self {
        for name in squares.split_whitespace() {
            self.act(play::Action::Tap(name.parse().unwrap())).settle();
        }
        self
    }

    /// Starts a game at this device between people of these names, or a match.
    pub fn meet(&mut self, x: &str, o: &str, first_to: Option<u8>) -> &mut Self {
        self.run(Action::Meet(typed(x, o), first_to))
    }

    pub fn rename(&mut self, side: Mark, name: &str) -> &mut Self {
        self.run(Action::Rename(self.model.game().person(side).unwrap(), name.into()))
    }

    pub fn reset_score(&mut self) -> &mut Self {
        self.run(Action::Saved(saved::Action::ResetScore(self.model.scoreboards().unwrap())))
    }

    pub fn import(&mut self, backup: &str) -> &mut Self {
        self.run(Action::Saved(saved::Action::Import(Ok(backup.into()))))
    }

    pub fn export(&self) -> String {
        saved::backup::write(self.model.saved.data(), Seats::LeftOut)
    }

    pub fn export_with_seats(&self) -> String {
        saved::backup::write(self.model.saved.data(), Seats::Included)
    }

    pub fn copy_link(&mut self) -> String {
        self.run(Action::SendLink(Channel::Clipboard))
            .hear(Action::Sent(Channel::Clipboard))
            .sent
            .clone()
    }

    pub fn moves(&self) -> String {
        moves(self.model.game())
    }

    /// Wins, draws and losses.
    pub fn tally(&self) -> [u32; 3] {
        self.model.tally().into()
    }

    /// The moves of every kept game, the newest first.
    pub fn kept(&self) -> Vec<String> {
        let data = self.model.saved.data();
        let mut entries =
            Vec::from_iter(data.companies().into_keys().flat_map(|it| data.games_with(it)));
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.stamp));
        entries.into_iter().map(|entry| moves(&entry.game().unwrap().at_end())).collect()
    }

    /// The first page of the list of games: each company, its score, and its rows.
    pub fn list(&self) -> Vec<String> {
        let people = self.model.people();
        let row = |row: &Row| match row {
            Row::Room(room) => remote::standing(room, people).join(" "),
            Row::Game(game) if self.model.awaits_us(game) => format!("{} waits", moves(game)),
            Row::Game(game) => moves(game),
        };
        let groups = self.model.game_list(None, 0).groups.into_iter();
        let told = groups.map(|it| {
            let (score, rows) =
                (<[u32; 3]>::from(it.score), Vec::from_iter(it.rows.iter().map(row)));
            format!("{} {score:?}: {}", company(it.company, people), rows.join(", "))
        });
        told.collect()
    }

    pub fn status(&self) -> String {
        let names = PlayerNames::on_board(&self.model);
        let news = status::news(&self.model, &names).into_iter().map(|sentence| sentence.text);
        Vec::from_iter(news.chain([status::headline(&self.model, &names)])).join(" ")
    }

    pub fn alert(&self) -> String {
        problems::alert(&self.model).unwrap_or_default()
    }
}

pub fn moves(game: &Game) -> String {
    Vec::from_iter(game.record.played().iter().map(ToString::to_string)).join(".")
}

/// What the analysis board says, of people with no names.
pub fn sentence(study: &Study) -> String {
    words::analysis::sentence(study, &People::default())
}

pub fn typed(x: &str, o: &str) -> ByMark<Pick> {
    ByMark { x, o }.map(|name| Pick::Typed(name.into()))
}
