//! Starts the worker for remote play when it is first told something, and passes on its updates.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::host;
use crate::model::remote::Action;
use crate::remote::Command;

/// The worker, and the listeners that serve it.
type Running = (Worker, [EventListener; 4]);

#[derive(Default)]
pub struct RemoteWorker {
    running: Rc<RefCell<Option<Running>>>,
}

impl RemoteWorker {
    pub fn tell(&self, command: &Command, on_action: Callback<Action>) {
        if self.running.borrow().is_none() {
            let Ok(worker) = host::start_worker("sockets", "remote") else {
                return on_action.emit(Action::Updated(None));
            };
            post(&worker, &Command::InView(!document().hidden()));
            let listeners = self.listen(&worker, on_action);
            self.running.replace(Some((worker, listeners)));
        }
        if let Some((worker, _)) = &*self.running.borrow() {
            post(worker, command);
        }
    }

    fn listen(&self, worker: &Worker, on_action: Callback<Action>) -> [EventListener; 4] {
        let hear = |kind| {
            let (on_action, running) = (on_action.clone(), self.running.clone());
            EventListener::new(worker, kind, move |event| {
                let text = event.dyn_ref::<MessageEvent>().and_then(|it| it.data().as_string());
                let update = text.and_then(|text| serde_json::from_str(&text).ok());
                // After a failure, the next command starts it afresh.
                if let Some((failed, _)) = running.borrow_mut().take_if(|_| update.is_none()) {
                    failed.terminate();
                }
                on_action.emit(Action::Updated(update));
            })
        };
        let wake_on = |kind| {
            let worker = worker.clone();
            EventListener::new(&window(), kind, move |_| {
                post(&worker, &Command::InView(!document().hidden()));
            })
        };
        [hear("message"), hear("error"), wake_on("online"), wake_on("visibilitychange")]
    }
}

fn post(worker: &Worker, command: &Command) {
    let text = serde_json::to_string(command).expect("a command has no map in it");
    let _ = worker.post_message(&text.into());
}
