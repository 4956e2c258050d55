//! Puts the session's question to the search's worker. src/worker.rs has the messages.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use tricky_tic_tac_toe::game::Mark;
use tricky_tic_tac_toe::notation::{Players, parse_move};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MessageEvent};
use yew::Callback;

use super::{later, screen};
use crate::session::{Action, Estimate, Game, Question, Session, Worker, short_search};

/// How long the worker has to download and answer, before it is given up on.
const PATIENCE_MS: u32 = 8000;

#[derive(Default)]
pub struct Searcher {
    worker: Option<web_sys::Worker>,
    job: Option<Job>,
}

/// Dropping it stops its answer from arriving.
struct Job {
    question: Question,
    _timer: Timeout,
    _listeners: Option<[EventListener; 2]>,
}

impl Searcher {
    /// Call it before `action` reaches the session.
    pub fn hear(&mut self, action: &Action) {
        match action {
            Action::Answer(..) => self.job = None,
            Action::WorkerFailed => self.cancel(),
            _ => {}
        }
    }

    pub fn follow(&mut self, session: &Session, on_action: &Callback<Action>) {
        let question = session.question();
        if self.job.as_ref().is_some_and(|job| Some(job.question) != question) {
            self.cancel();
        }
        if let (None, Some(question)) = (&self.job, question) {
            self.job = Some(match session.worker {
                Worker::Usable => self.ask_worker(question, on_action),
                _ => ask_in_page(question, on_action.clone()),
            });
        }
    }

    /// A busy worker hears no messages, so the only way to stop it is to end it.
    fn cancel(&mut self) {
        self.job = None;
        self.worker.take().inspect(|worker| worker.terminate());
    }

    fn ask_worker(&mut self, question: Question, on_action: &Callback<Action>) -> Job {
        self.worker = self.worker.take().or_else(start_worker);
        let request = request(&question).into();
        let worker = self.worker.as_ref().filter(|worker| worker.post_message(&request).is_ok());
        let listen = |worker: &web_sys::Worker, kind| {
            let on_action = on_action.clone();
            EventListener::new(worker, kind, move |event| {
                on_action.emit(answer(event, question).unwrap_or(Action::WorkerFailed));
            })
        };
        let patience = if worker.is_some() { PATIENCE_MS } else { 0 };
        Job {
            question,
            _timer: later(patience, Action::WorkerFailed, on_action),
            _listeners: worker.map(|worker| [listen(worker, "message"), listen(worker, "error")]),
        }
    }
}

/// The page names the script, as each release gives it a new name.
fn start_worker() -> Option<web_sys::Worker> {
    web_sys::Worker::new(&screen::find::<Element>("#app")?.get_attribute("data-worker")?).ok()
}

fn ask_in_page(question: Question, on_action: Callback<Action>) -> Job {
    let search = move || {
        short_search(&question).inspect(|&found| on_action.emit(Action::Answer(question, found)));
    };
    Job { question, _timer: Timeout::new(0, search), _listeners: None }
}

fn request(Question { position, among, ms }: &Question) -> String {
    let mut squares = String::new();
    for square in position.rules().squares() {
        let empty = if among.contains(square) { "?" } else { "." };
        squares += position.mark_at(square).map_or(empty, Mark::name);
    }
    let rules = Game::new(position.rules(), Players::default()).link(false);
    format!("{ms} {} {squares} {rules}", position.to_move().name())
}

fn answer(event: &Event, question: Question) -> Option<Action> {
    let text = event.unchecked_ref::<MessageEvent>().data().as_string()?;
    let mut words = text.split(' ');
    let square = parse_move(words.next()?, question.position.rules()).ok()?;
    let value = f64::from(words.next()?.parse::<u32>().ok()?) / 1000.0 - 1.0;
    Some(Action::Answer(question, Estimate { square, value, is_proven: words.next()? == "true" }))
}
