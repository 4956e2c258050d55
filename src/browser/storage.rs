//! `localStorage`, as the store that every tab shares.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Object;
use web_sys::{PageTransitionEvent, StorageEvent};
use yew::Callback;

use crate::model::saved::{Action, Change, StorageProblem, Store, WriteQueue};

const RETRY_MS: u32 = 2000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
    fn try_to_persist() -> Result<JsValue, JsValue>;
}

/// Outside HTTPS there is nothing to ask.
pub fn persist() {
    let _ = try_to_persist();
}

pub struct Storage {
    queue: RefCell<WriteQueue<Local>>,
    retry: RefCell<Option<Timeout>>,
    on_action: Callback<Action>,
}

impl Storage {
    pub fn watch(on_action: Callback<Action>) -> Rc<Self> {
        let queue = RefCell::new(WriteQueue::new(Local(window().local_storage().ok().flatten())));
        let storage = Rc::new(Self { queue, retry: RefCell::default(), on_action });
        let watcher = storage.clone();
        let on_change = move |event: &web_sys::Event| {
            let read = watcher.queue.borrow_mut().read(event.unchecked_ref::<StorageEvent>().key());
            watcher.on_action.emit(read);
        };
        EventListener::new(&window(), "storage", on_change).forget();
        // A page that comes back from the browser's cache has heard nothing meanwhile.
        let watcher = storage.clone();
        let on_return = move |event: &web_sys::Event| {
            if event.unchecked_ref::<PageTransitionEvent>().persisted() {
                watcher.read_all();
            }
        };
        EventListener::new(&window(), "pageshow", on_return).forget();
        storage
    }

    pub fn read_all(&self) {
        let read = self.queue.borrow_mut().read_all();
        self.on_action.emit(read);
    }

    pub fn write(self: &Rc<Self>, changes: Vec<Change>) {
        let outcome = self.queue.borrow_mut().write(changes);
        let storage = self.clone();
        let is_full = outcome == Action::Used(Err(StorageProblem::Full));
        self.retry
            .replace(is_full.then(|| Timeout::new(RETRY_MS, move || storage.write(Vec::new()))));
        self.on_action.emit(outcome);
    }
}

/// It is `None` where the browser blocks storage.
struct Local(Option<web_sys::Storage>);

impl Store for Local {
    fn keys(&self) -> Result<Vec<String>, StorageProblem> {
        let area = self.0.as_ref().ok_or(StorageProblem::Blocked)?;
        Ok(Object::keys(area.unchecked_ref::<Object>())
            .iter()
            .filter_map(|key| key.as_string())
            .collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), StorageProblem> {
        let area = self.0.as_ref().ok_or(StorageProblem::Blocked)?;
        let done = text.map_or_else(|| area.remove_item(key), |text| area.set_item(key, text));
        done.or(Err(StorageProblem::Full))
    }
}
