//! Puts questions to the engines' web workers.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};
use yew::Callback;

use super::host;
use crate::machine::Engine;
use crate::machine::question::{Answer, Question};

/// A last resort, for a worker that hangs. web/files.js gives up on a stalled download sooner.
const PATIENCE_MS: u32 = 60_000;

#[derive(Default)]
pub struct Engines {
    /// Only one runs at a time, which bounds the memory used.
    running: Option<(&'static str, Worker)>,
    job: Option<Job>,
}

/// Dropping it stops its answer from arriving.
struct Job {
    _deadline: Timeout,
    _listeners: Option<[EventListener; 2]>,
}

impl Engines {
    /// `on_answer` is called later, with `None` if the worker fails.
    pub fn ask(&mut self, question: &Question, on_answer: Callback<Option<Answer>>) {
        let name = Engine::of(question.position.rules()).worker();
        if self.running.as_ref().map(|(running, _)| *running) != Some(name) {
            self.stop();
            self.running = host::start_worker("worker", name).ok().map(|worker| (name, worker));
        }
        let message = serde_json::to_string(question).expect("a question has a JSON form").into();
        let worker =
            self.running.as_ref().filter(|(_, worker)| worker.post_message(&message).is_ok());
        let listeners = worker.map(|(_, worker)| {
            ["message", "error"].map(|kind| {
                let on_answer = on_answer.clone();
                EventListener::new(worker, kind, move |event| on_answer.emit(answer_in(event)))
            })
        });
        let patience = if listeners.is_some() { PATIENCE_MS } else { 0 };
        let deadline = Timeout::new(patience, move || on_answer.emit(None));
        self.job = Some(Job { _deadline: deadline, _listeners: listeners });
    }

    /// A busy worker hears no messages, so the only way to stop it is to end it.
    pub fn stop(&mut self) {
        self.job = None;
        if let Some((_, worker)) = self.running.take() {
            worker.terminate();
        }
    }
}

fn answer_in(event: &Event) -> Option<Answer> {
    serde_json::from_str(&event.dyn_ref::<MessageEvent>()?.data().as_string()?).ok()
}
