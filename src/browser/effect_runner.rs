use std::cell::{OnceCell, Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo::timers::callback::{Interval, Timeout};
use time::UtcDateTime;
use web_sys::HtmlInputElement;
use web_sys::js_sys::Date;
use yew::platform::spawn_local;
use yew::{Callback, NodeRef};

use super::address::Address;
use super::engines::Engines;
use super::remote::RemoteWorker;
use super::sound::Speaker;
use super::storage::{self, Storage};
use super::{double_click, files, host, share};
use crate::model::{Action, Clock, Effect, Model, remote};

const DATE_CHECK_MS: u32 = 1000;

/// One of the model's two ways in.
type Step = fn(&mut Model, Action, Clock) -> Vec<Effect>;

/// The model, and everything that acts for it.
pub struct EffectRunner {
    pub move_field: NodeRef,
    /// Takes what the person does.
    pub on_request: Callback<Action>,
    model: RefCell<Model>,
    address: Rc<Address>,
    storage: Rc<Storage>,
    remote: RemoteWorker,
    engines: RefCell<Engines>,
    speaker: Speaker,
    /// Takes what an effect reports.
    on_reply: Callback<Action>,
    on_change: OnceCell<Callback<()>>,
}

impl EffectRunner {
    /// Opens the game that the address names, or else the one from the last visit.
    pub fn start() -> Rc<Self> {
        let runner = Rc::new_cyclic(|runner: &Weak<Self>| {
            let through = |step: Step| {
                let runner = runner.clone();
                Callback::from(move |action| {
                    if let Some(runner) = runner.upgrade() {
                        runner.run(step, action);
                    }
                })
            };
            let (on_request, on_reply) = (through(Model::request), through(Model::update));
            Self {
                move_field: NodeRef::default(),
                model: RefCell::new(Model::new(super::dice())),
                address: Address::watch(on_request.clone()),
                storage: Storage::watch(on_reply.reform(Action::Saved)),
                remote: RemoteWorker::default(),
                engines: RefCell::default(),
                speaker: Speaker::default(),
                on_request,
                on_reply,
                on_change: OnceCell::new(),
            }
        });
        double_click::guard();
        runner.watch_the_date();
        if host::is_on_iphone_home_screen() {
            runner.on_reply.emit(Action::ApartFromSafari);
        }
        runner.storage.read_all();
        runner.on_reply.emit(runner.address.start());
        runner
    }

    pub fn model(&self) -> Ref<'_, Model> {
        self.model.borrow()
    }

    pub fn on_change(&self, redraw: Callback<()>) {
        self.on_change.get_or_init(|| redraw);
    }

    /// A timer set for midnight would be wrong after the device had slept, or travelled.
    fn watch_the_date(self: &Rc<Self>) {
        let runner = self.clone();
        let look = move || {
            if clock().today != runner.model().clock.today {
                runner.on_reply.emit(Action::NewDay);
            }
        };
        Interval::new(DATE_CHECK_MS, look).forget();
    }

    fn run(&self, step: Step, action: Action) {
        let effects = step(&mut self.model.borrow_mut(), action, clock());
        for effect in effects {
            self.carry_out(effect);
        }
        host::show_theme(self.model().preferences().theme.as_ref());
        host::show_awaited_games(self.model().awaited_games());
        if let Some(redraw) = self.on_change.get() {
            redraw.emit(());
        }
    }

    fn carry_out(&self, effect: Effect) {
        let on_action = self.on_reply.clone();
        match effect {
            Effect::Store(changes) => self.storage.write(changes),
            Effect::Persist => storage::persist(),
            Effect::Locate(location) => self.address.follow(location),
            Effect::TellRemote(command) => {
                self.remote.tell(&command, on_action.reform(Action::Remote))
            }
            Effect::FetchPuzzles => spawn_local(async move {
                let text = host::fetch_text("puzzles.txt").await.ok().and_then(|it| it.as_string());
                on_action.emit(Action::Puzzles(text));
            }),
            Effect::FetchRelays => spawn_local(async move {
                let has_relays = host::has_relays().await.is_truthy();
                on_action.emit(Action::Remote(remote::Action::RelaysChecked(has_relays)));
            }),
            Effect::ClearField => {
                if let Some(field) = self.field() {
                    field.set_value("");
                }
            }
            Effect::FocusField => {
                // The page is inert until the dialog has gone.
                let field = self.field();
                Timeout::new(50, move || drop(field.map(|field| field.focus()))).forget();
            }
            Effect::AskEngine(ticket, question) => {
                let on_answer = on_action.reform(move |answer| Action::Answered(ticket, answer));
                self.engines.borrow_mut().ask(&question, on_answer);
            }
            Effect::StopEngine => self.engines.borrow_mut().stop(),
            Effect::Wait(ms, action) => {
                _ = Timeout::new(ms, move || on_action.emit(*action)).forget()
            }
            Effect::Send { channel, text, link } => share::send(&text, &link, channel, on_action),
            Effect::Copy(text) => share::copy(text, on_action),
            Effect::Download(text) => files::download(&text),
            Effect::Sound(sound) => self.speaker.play(sound),
        }
    }

    fn field(&self) -> Option<HtmlInputElement> {
        self.move_field.cast()
    }
}

fn clock() -> Clock {
    let now = Date::new_0();
    let local_seconds = now.get_time() / 1000.0 - 60.0 * now.get_timezone_offset();
    let local =
        UtcDateTime::from_unix_timestamp(local_seconds as i64).unwrap_or(UtcDateTime::UNIX_EPOCH);
    Clock { now: now.get_time() as u64, today: local.date() }
}
